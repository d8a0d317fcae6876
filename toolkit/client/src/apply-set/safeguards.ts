import { type Address, describe } from "../address.js";
import type { Outcome, ProtectedKind } from "../batch/options.js";
import { DEFINITION, definitionNameOf, groupKindOf, NAMESPACE } from "../batch/target.js";
import type { UntypedObject } from "../resource.js";
import type { Member } from "./members.js";

const PROTECTED: ReadonlyMap<string, ProtectedKind> = new Map([
  [NAMESPACE, "Namespace"],
  [DEFINITION, "CustomResourceDefinition"],
  ["PersistentVolumeClaim", "PersistentVolumeClaim"],
  ["PersistentVolume", "PersistentVolume"],
]);

/** Why a member is not pruned. */
export type Reason = Pick<Outcome, "note" | "protectedAs">;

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
): Map<Member, Reason> {
  const reasons = new Map<Member, Reason>();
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
      reasons.set(holder, { note: `deleting it would delete ${describe(survivor)}` });
      staying.push(holder);
    }
  }
  return reasons;
}

export function protection({ resource, live }: Member, also: readonly ProtectedKind[]): Reason | undefined {
  const kind = groupKindOf(resource);
  const takesClaims =
    kind === "StatefulSet.apps" && Object(live.spec).persistentVolumeClaimRetentionPolicy?.whenDeleted === "Delete";
  const protectedAs = takesClaims ? "PersistentVolumeClaim" : PROTECTED.get(kind);
  if (!protectedAs || also.includes(protectedAs)) return undefined;
  return {
    protectedAs,
    note: `${takesClaims ? "its claims would go with it, and " : ""}a ${protectedAs} is pruned only on request`,
  };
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
