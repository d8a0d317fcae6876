import { type KubernetesObject, originOf } from "@kubewright/core-utils";
import { isObject } from "@kubewright/core-utils/rules";
import type { ManagedFieldsEntry } from "@kubewright/meta-v1";
import { type Address, describe } from "../address.js";
import { patch, type WriteSettings } from "../calls/write.js";
import { ConflictError, isConflict, isInvalid } from "../errors.js";
import type { Session } from "../http/session.js";
import type { StoredObject } from "../resource.js";
import { conflictsOf } from "../status/error-of.js";
import { leavesOf, valueAt } from "./field-paths.js";
import { isClientSideApply } from "./last-applied.js";
import { DEFAULT_FIELD_MANAGER, entriesOf, fieldsOfAll, handedOver, isApplyOf, namesOf } from "./managers.js";
import { type Applicant, predecessorsIn } from "./predecessors.js";
import { laidOver, tryOut, wantedBy, withoutFieldsOf } from "./preview.js";

/** The manager, if its apply reaches the server as it is. A takeover or a patch changes first what it owns or sends. */
export function plainApplier(manifest: unknown, live: unknown, applicant: Applicant): string | undefined {
  const isPlain =
    isObject(live) &&
    !originOf(Object(manifest))?.patch &&
    predecessorsIn(live as StoredObject, applicant).length === 0;
  return isPlain ? applicant.fieldManager : undefined;
}

/**
 * Applies a manifest in place of the object's predecessors: their fields are handed over, and the apply then removes
 * those that it leaves out. Handing over cannot be undone, so dry runs come first. `undefined`, with a warning, if
 * the manifest turns out to be only a part of the object.
 */
export async function takeOver(
  session: Session,
  address: Address,
  live: StoredObject,
  manifest: KubernetesObject,
  settings: WriteSettings,
): Promise<StoredObject | undefined> {
  const predecessors = predecessorsIn(live, settings);
  const names = namesOf(predecessors);
  const decline = (why: string) =>
    void session.warn(
      { source: "server", code: "apply/not-taken-over", message: `${describe(address)}: ${why}` },
      settings,
    );
  if (isAddition(manifest, predecessors, settings)) {
    return decline(`sets none of the fields of ${names}, so it is added to them and they stay`);
  }

  const merged = await mergedByServer(session, address, manifest, predecessors, settings);
  let preview: StoredObject;
  try {
    preview = await previewOf(session, address, live, merged ?? laidOver(live, manifest), manifest, settings);
  } catch (error) {
    const wasAskedFor = predecessors.some((entry) => !isClientSideApply(entry));
    if (!merged || wasAskedFor || !isInvalid(error)) throw error;
    const fields = [...new Set(error.issues.map(({ field }) => field))].join(", ");
    return decline(`the fields of ${names} stay, since the server refuses the object without them (${fields})`);
  }
  if (settings.dryRun) {
    announceTakeover(session, address, predecessors, settings);
    return preview;
  }

  const handed = await handOver(session, address, live, predecessors, settings);
  announceTakeover(session, address, predecessors, settings);
  return patch(session, address, "apply", rebased(manifest, handed), settings);
}

export function announceTakeover(
  session: Session,
  address: Address,
  predecessors: readonly ManagedFieldsEntry[],
  settings: WriteSettings,
): void {
  const message = `${describe(address)}: ${settings.dryRun ? "would take" : "took"} over the fields of ${namesOf(predecessors)}`;
  session.warn({ source: "server", code: "apply/taken-over", message }, settings);
}

/** Moves a manifest's `resourceVersion`, if it has one, past a write of our own that it allowed. */
export function rebased(manifest: KubernetesObject, { metadata: { resourceVersion } }: StoredObject): KubernetesObject {
  return manifest.metadata?.resourceVersion
    ? { ...manifest, metadata: { ...manifest.metadata, resourceVersion } }
    : manifest;
}

/** A program with a name of its own that repeats nothing of the earlier manifest is not its successor. */
function isAddition(
  manifest: KubernetesObject,
  predecessors: readonly ManagedFieldsEntry[],
  settings: WriteSettings,
): boolean {
  if (settings.fieldManager === DEFAULT_FIELD_MANAGER || (settings.takeOver && settings.takeOver.length > 0))
    return false;
  const wanted = wantedBy(manifest);
  return leavesOf(fieldsOfAll(predecessors)).every((path) => valueAt(wanted, path) === undefined);
}

/**
 * The manifest merged into the live object, with nothing removed yet. `undefined` if that mix is invalid, as when a
 * volume has its old source and its new one. A conflict with anyone but the predecessors is thrown.
 */
async function mergedByServer(
  session: Session,
  address: Address,
  manifest: KubernetesObject,
  predecessors: readonly ManagedFieldsEntry[],
  settings: WriteSettings,
): Promise<StoredObject | undefined> {
  // The real apply will earn the same warnings.
  const dryRun = { ...settings, dryRun: true, ...(!settings.dryRun && { onWarning() {} }) };
  try {
    return await patch(session, address, "apply", manifest, dryRun);
  } catch (error) {
    if (isInvalid(error)) return undefined;
    if (!isConflict(error) || error.conflicts.length === 0) throw error;
    const remaining = conflictWithOthers(error, predecessors);
    if (remaining) throw remaining;
    return mergedByServer(session, address, manifest, predecessors, { ...settings, force: true });
  }
}

function conflictWithOthers({ status = {}, conflicts }: ConflictError, predecessors: readonly ManagedFieldsEntry[]) {
  const causes = (status.details?.causes ?? []).filter(
    ({ message }, index) =>
      message?.includes('" with subresource "') ||
      !predecessors.some(({ manager }) => manager === conflicts[index]?.manager),
  );
  if (causes.length === 0) return undefined;
  const rest = { ...status, details: { ...status.details, causes } };
  const message = conflictsOf(rest)
    .map(({ field, manager }) => `conflict with ${JSON.stringify(manager)}: ${field}`)
    .join("; ");
  return new ConflictError(message, conflictsOf(rest), { ...rest, message });
}

/** The server cannot try out a handover and an apply together, so what the apply would remove is worked out here. */
async function previewOf(
  session: Session,
  address: Address,
  live: StoredObject,
  merged: StoredObject,
  manifest: KubernetesObject,
  settings: WriteSettings,
): Promise<StoredObject> {
  const entries = entriesOf(merged);
  const predecessors = predecessorsIn(merged, settings);
  const given = [...predecessors, ...entries.filter((entry) => isApplyOf(entry, settings.fieldManager))];
  const preview = await tryOut(session, address, live, withoutFieldsOf(merged, given, manifest), settings);
  return {
    ...preview,
    metadata: { ...preview.metadata, managedFields: handedOver(entries, predecessors, settings.fieldManager) },
  };
}

function handOver(
  session: Session,
  address: Address,
  live: StoredObject,
  predecessors: readonly ManagedFieldsEntry[],
  settings: WriteSettings,
): Promise<StoredObject> {
  const managedFields = handedOver(entriesOf(live), predecessors, settings.fieldManager);
  const metadata = { managedFields, resourceVersion: live.metadata.resourceVersion };
  return patch(session, address, "merge", { metadata }, { ...settings, onWarning() {} });
}
