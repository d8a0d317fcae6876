import { type Address, describe } from "../address.js";
import type { ProtectedKind } from "../batch/options.js";
import { DEFINITION, definitionNameOf, groupKindOf, NAMESPACE } from "../batch/target.js";
import type { UntypedObject } from "../resource.js";
import type { Member } from "./members.js";

const PROTECTED: ReadonlyMap<string, ProtectedKind> = new Map([
  [NAMESPACE, "Namespace"],
  [DEFINITION, "CustomResourceDefinition"],
  ["PersistentVolumeClaim", "PersistentVolumeClaim"],
  ["PersistentVolume", "PersistentVolume"],
]);

/** An object that is to outlive the pruning. */
export interface Survivor extends Address {
  readonly live?: UntypedObject | undefined;
}

export function checkProtectedKinds(kinds: readonly string[]): void {
  const known: string[] = [...PROTECTED.values()];
  const stray = kinds.find((kind) => !known.includes(kind));
  if (stray !== undefined)
    throw new TypeError(`The kinds that pruning protects are ${known.join(", ")}, not ${JSON.stringify(stray)}.`);
}

/** Which of the members that have left a set must stay all the same, and why. */
export function reasonsToKeep(
  leavers: readonly Member[],
  survivors: readonly Survivor[],
  also: readonly ProtectedKind[],
): Map<Member, string> {
  const reasons = new Map<Member, string>();
  for (const member of leavers) {
    const reason = protection(member, also);
    if (reason) reasons.set(member, reason);
  }
  // What is kept may in turn need another to be kept, so the list grows as it is walked.
  const staying: Survivor[] = [...survivors, ...reasons.keys()];
  const holders = new Map(leavers.flatMap((member) => holdsOf(member).map((hold) => [hold, member] as const)));
  for (const survivor of staying) {
    for (const holder of needsOf(survivor).flatMap((need) => holders.get(need) ?? [])) {
      if (reasons.has(holder)) continue;
      reasons.set(holder, `deleting it would delete ${describe(survivor)}`);
      staying.push(holder);
    }
  }
  return reasons;
}

export function protection({ resource, live }: Member, also: readonly ProtectedKind[]): string | undefined {
  const kind = PROTECTED.get(groupKindOf(resource));
  if (kind) return also.includes(kind) ? undefined : `a ${kind} is pruned only when that kind is asked for`;
  const { persistentVolumeClaimRetentionPolicy: policy } = Object(live.spec);
  const takesClaims = groupKindOf(resource) === "StatefulSet.apps" && policy?.whenDeleted === "Delete";
  if (!takesClaims || also.includes("PersistentVolumeClaim")) return undefined;
  return "its claims would go with it, and a PersistentVolumeClaim is pruned only when that kind is asked for";
}

/** The ways in which other objects can hang on this one. */
function holdsOf({ resource, name, live }: Member): string[] {
  const kind = groupKindOf(resource);
  return [live.metadata.uid, ...(kind === NAMESPACE || kind === DEFINITION ? [`${kind} ${name}`] : [])];
}

function needsOf(survivor: Survivor): string[] {
  const owners = survivor.live?.metadata.ownerReferences ?? [];
  const namespace = survivor.namespace === undefined ? [] : [`${NAMESPACE} ${survivor.namespace}`];
  return [...namespace, `${DEFINITION} ${definitionNameOf(survivor)}`, ...owners.map(({ uid }) => uid)];
}
