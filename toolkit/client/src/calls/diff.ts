import { isDeepStrictEqual } from "node:util";
import type { KubernetesObject } from "@kubewright/core-utils";
import { isObject } from "@kubewright/core-utils/rules";
import type { Address } from "../address.js";
import { own } from "../http/json.js";
import type { Session } from "../http/session.js";
import type { UpdateOptions } from "../options.js";
import { lastApplied, withoutLastApplied } from "../ownership/last-applied.js";
import { isSecret, type StoredObject, type UntypedObject } from "../resource.js";
import { maskSecrets } from "./mask-secrets.js";
import { readIfPresent } from "./read.js";

/** One value that differs. `before` is absent for a value that is added, `after` for one that is removed. */
export interface FieldChange {
  readonly path: readonly (string | number)[];
  readonly before?: unknown;
  readonly after?: unknown;
}

/** What an apply would do. The server's bookkeeping is left out of both objects, and a Secret's values are masked. */
export interface Diff {
  readonly action: "create" | "update" | "none";
  readonly before: UntypedObject | undefined;
  readonly after: UntypedObject;
  readonly changes: readonly FieldChange[];
}

const ATTEMPTS = 3;

export async function diff(
  session: Session,
  address: Address,
  dryRun: (live: StoredObject | undefined) => Promise<KubernetesObject>,
  options: UpdateOptions,
): Promise<Diff> {
  for (let attempt = 1; ; attempt++) {
    const live = await readIfPresent(session, address, options);
    const planned = await dryRun(live);
    // A dry run keeps the version it started from. Another one means that someone wrote between our two requests.
    const raced = live && live.metadata.resourceVersion !== planned.metadata?.resourceVersion;
    if (!raced || attempt === ATTEMPTS) return diffObjects(live, planned, options);
  }
}

/** The difference between two states of an object, as `cluster.diff` reports it. */
export function diffObjects(
  live: KubernetesObject | undefined,
  planned: KubernetesObject,
  { subresource }: Pick<UpdateOptions, "subresource"> = {},
): Diff {
  const tidy = (state: KubernetesObject): UntypedObject => {
    const { status, ...object } = state as UntypedObject;
    const { managedFields, resourceVersion, generation, uid, creationTimestamp, selfLink, ...metadata } =
      object.metadata ?? {};
    return { ...object, metadata, ...(subresource === "status" && { status }) };
  };
  const kept = live && !lastApplied(planned) ? withoutLastApplied(live) : live;
  const tidied = { before: kept && tidy(kept), after: tidy(planned) };
  const { before, after } = isSecret(planned) ? maskSecrets(tidied.before, tidied.after) : tidied;
  const changes = changesBetween(before ?? {}, after, []);
  return { action: !before ? "create" : changes.length > 0 ? "update" : "none", before, after, changes };
}

function changesBetween(before: unknown, after: unknown, path: readonly (string | number)[]): FieldChange[] {
  if (Array.isArray(before) && Array.isArray(after)) {
    const longer = before.length > after.length ? before : after;
    return longer.flatMap((_item, index) => changesBetween(before[index], after[index], [...path, index]));
  }
  if (isObject(before) && isObject(after)) {
    const keys = Object.keys({ ...before, ...after });
    return keys.flatMap((key) => changesBetween(own(before, key), own(after, key), [...path, key]));
  }
  if (isDeepStrictEqual(before, after)) return [];
  return [{ path, ...(before !== undefined && { before }), ...(after !== undefined && { after }) }];
}
