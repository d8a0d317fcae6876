import { isDeepStrictEqual } from "node:util";
import type { KubernetesObject } from "@kubewright/core-utils";
import { spelledPath } from "@kubewright/merge/shared";
import type { ManagedFieldsEntry } from "@kubewright/meta-v1";
import { type Address, describe } from "../address.js";
import type { WriteSettings } from "../calls/write.js";
import { isClusterError } from "../errors.js";
import type { Session } from "../http/session.js";
import type { StoredObject } from "../resource.js";
import { type FieldPath, leavesOf, owns, valueAt } from "./field-paths.js";
import { lastAppliedManifest } from "./last-applied.js";
import { entriesOf, fieldsOf, fieldsOfAll, isApplyOf, namesOf } from "./managers.js";
import { predecessorsIn } from "./predecessors.js";
import { tryOut, wantedBy, withoutFieldsOf } from "./preview.js";

const MOST_FIELDS_NAMED = 10;

export interface Applied {
  readonly manifest: KubernetesObject;
  /** `undefined` if there was none, or if it was not read. */
  readonly before: StoredObject | undefined;
  readonly after: StoredObject;
}

/**
 * Warns of fields that a manifest leaves out and that stay because another manager holds them. They count if the
 * previous manifest had them, or if their holder shares other fields with us and so once deployed the same object.
 */
export async function warnOfKeptFields(
  session: Session,
  address: Address,
  applied: Applied,
  settings: WriteSettings,
): Promise<void> {
  const { manifest, before, after } = applied;
  const isOurs = (entry: ManagedFieldsEntry) => isApplyOf(entry, settings.fieldManager);
  // A predecessor that is still there has been reported already.
  const predecessors = predecessorsIn(after, settings);
  const holders = entriesOf(after).filter(
    (entry) => !isOurs(entry) && entry.subresource !== "status" && !predecessors.includes(entry),
  );
  if (holders.length === 0) return;

  const wanted = wantedBy(manifest);
  const ours = fieldsOfAll(entriesOf(after).filter(isOurs));
  const earlier = fieldsOfAll(entriesOf(before).filter(isOurs));
  const earlierManifest = settings.takeOver === false ? {} : lastAppliedManifest(before);
  for (const holder of holders) {
    const held = leavesOf(fieldsOf(holder));
    const left = held.filter((path) => valueAt(wanted, path) === undefined && valueAt(after, path) !== undefined);
    if (left.length === 0) continue;
    const dropped = left.filter((path) => owns(earlier, path) || valueAt(earlierManifest, path) !== undefined);
    const isCoAuthor = settings.takeOver !== false && held.some((path) => owns(ours, path));
    const surplus = isCoAuthor ? await beyondDefaults(session, address, applied, holder, left, settings) : [];
    const kept = [...new Set([...dropped, ...surplus])].map(spelledPath);
    if (kept.length === 0) continue;
    const more = kept.length > MOST_FIELDS_NAMED ? ` and ${kept.length - MOST_FIELDS_NAMED} more` : "";
    const fields = kept.slice(0, MOST_FIELDS_NAMED).join(", ") + more;
    const message = `${describe(address)}: left out, but kept because the manager ${namesOf([holder])} holds it: ${fields}`;
    session.warn({ source: "server", code: "apply/field-kept", message }, settings);
  }
}

/** Whoever creates an object owns its defaults too. Those would come back if they were removed. */
async function beyondDefaults(
  session: Session,
  address: Address,
  { manifest, before, after }: Applied,
  holder: ManagedFieldsEntry,
  paths: readonly FieldPath[],
  settings: WriteSettings,
): Promise<FieldPath[]> {
  try {
    const live = settings.dryRun ? (before ?? after) : after;
    const without = await tryOut(session, address, live, withoutFieldsOf(after, [holder], manifest), settings);
    return paths.filter((path) => !isDeepStrictEqual(valueAt(without, path), valueAt(after, path)));
  } catch (error) {
    // The apply has succeeded. If the object cannot do without those fields, the manifest is only a part of it.
    if (isClusterError(error)) return [];
    throw error;
  }
}
