/** What ConfigMaps and Secrets share. */

import type { KubernetesObject } from "@kubewright/core-utils";
import { type ChangeCheck, oldObject, type Place, sameValue } from "@kubewright/core-utils/rules";
import { isManifest } from "@kubewright/meta-v1/shared";

export type Entries = Readonly<Record<string, string>>;

const mostBytes = 1024 * 1024;

/** A value that is not known counts as empty, so the total is never too high. */
export function sizeOf(entries: Entries | undefined, measure: (value: string) => number): number {
  let size = 0;
  for (const key in entries) size += measure(entries[key] ?? "");
  return size;
}

export function checkSize(size: number, at: Place): void {
  if (size > mostBytes)
    at.report("FieldValueTooLong", `the values must be at most ${mostBytes} bytes in all, not ${size}`);
}

/** Storage keeps no empty map, and some comparisons then tell `{}` from the map that is not there. */
export function addsEmptyMap(after: Entries | undefined, before: Entries | undefined, at: Place): boolean {
  const old = oldObject<KubernetesObject>(at);
  const isStored = old !== undefined && !isManifest(old);
  return isStored && before === undefined && after !== undefined && Object.keys(after).length === 0;
}

const advice = "as the object is immutable: delete it and create it anew, or use another name";

/** Once `immutable` is true, it and the named maps stay as they are. */
export function frozenWhenImmutable<Name extends string>(
  ...maps: Name[]
): ChangeCheck<{ immutable?: boolean } & { [Key in Name]?: Entries }> {
  return (after, before, at) => {
    if (!before.immutable) return;
    at.separately(() => after.immutable || at.field("immutable").forbidden(`must stay true, ${advice}`));
    for (const name of maps) {
      at.separately(() => sameValue(after[name], before[name]) || at.field(name).forbidden(`cannot change, ${advice}`));
    }
  };
}
