/** Updates from a manifest, which does not show what the server allocated or generated for the object. */
import type { Path } from "@kubewright/core-utils";
import { type ChangeCheck, warn } from "@kubewright/core-utils/rules";

/** An object that was read from a server has a uid. */
export function isManifest(object: { metadata?: { uid?: string } }): boolean {
  return object.metadata?.uid === undefined;
}

const assumed = new WeakMap<object, Path[]>();

/** Notes that the value at `path` in the update is taken to be the one that the server gave to `old`. */
export function assumeAllocated(old: object, ...path: Path): void {
  assumed.set(old, [...(assumed.get(old) ?? []), path]);
}

const advice =
  "is new, and the server has already picked a value that the old manifest does not show: " +
  "the update is refused unless this is that value";

export const warnOfAssumed: ChangeCheck<object> = (_, before, top) => {
  for (const path of assumed.get(before) ?? []) {
    const at = path.reduce((above, key) => (typeof key === "number" ? above.index(key) : above.field(key)), top);
    warn(at, "update/allocated-value", advice);
  }
};
