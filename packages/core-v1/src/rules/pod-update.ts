/** The little that can change in a Pod that exists. */

import {
  type ChangeCheck,
  changes,
  type Draft,
  gatesOf,
  sameValue,
  type UpdateRule,
} from "@kubewright/core-utils/rules";
import type { Affinity, NodeSelectorTerm, PodSpec, Toleration } from "../generated/types.js";
import { prunePodSpec } from "./pod-gates.js";
import { withoutResize } from "./pod-resize.js";

type Spec = Draft<PodSpec>;

const tolerationIdentity = ({ key, operator, value, effect }: Draft<Toleration>): string =>
  JSON.stringify([key, operator, value, effect]);

/** Admission, which is on by default, gives a Pod these again unless it tolerates their taints in another way. */
function restoredTolerations(given: readonly Draft<Toleration>[]): Draft<Toleration>[] {
  return ["node.kubernetes.io/not-ready", "node.kubernetes.io/unreachable"]
    .filter((taint) => !given.some(({ key = taint, effect = "NoExecute" }) => key === taint && effect === "NoExecute"))
    .map((key) => ({ key, operator: "Exists", effect: "NoExecute" }));
}

const alwaysChangeable: ChangeCheck<Spec> = changes({
  activeDeadlineSeconds(after, before, at) {
    if (after === undefined && before !== undefined) at.invalid("can be lowered, but not removed");
  },
  tolerations(after = [], before = [], at) {
    const kept = new Set([...after, ...restoredTolerations(after)].map(tolerationIdentity));
    if (before.every((toleration) => kept.has(tolerationIdentity(toleration)))) return;
    at.forbidden("must keep every toleration that the Pod has; only their tolerationSeconds can change");
  },
  schedulingGates(after = [], before = [], at) {
    const known = new Set(before.map(({ name }) => name));
    for (const [name, index] of new Map(after.map(({ name }, index) => [name, index]))) {
      if (!known.has(name)) at.index(index).field("name").forbidden("is new, but gates can only be removed");
    }
  },
});

function isNarrowed(after: Draft<NodeSelectorTerm>, before: Draft<NodeSelectorTerm>): boolean {
  // An empty term matches no node, so adding to it would widen it.
  if (!before.matchExpressions?.length && !before.matchFields?.length) return sameValue(after, before);
  return (["matchExpressions", "matchFields"] as const).every((list) =>
    sameValue(after[list]?.slice(0, before[list]?.length ?? 0), before[list]),
  );
}

/** While a Pod waits behind scheduling gates, its choice of nodes can be narrowed. */
const changeableWhileGated: ChangeCheck<Spec> = changes({
  nodeSelector(after, before, at) {
    const lost = Object.keys(before ?? {}).find((key) => after?.[key] !== before?.[key]);
    if (lost !== undefined) at.inside(lost).invalid("must stay as it is: entries can only be added");
  },
  affinity: changes({
    nodeAffinity: changes({
      requiredDuringSchedulingIgnoredDuringExecution: changes({
        nodeSelectorTerms(after = [], before = [], at) {
          if (before.length > 0 && after.length !== before.length) {
            at.invalid("must keep its number of terms");
            return;
          }
          before.forEach((term, index) => {
            if (!isNarrowed(after[index] ?? {}, term))
              at.index(index).invalid("can only gain requirements, at the end");
          });
        },
      }),
    }),
  }),
});

/** An affinity less its node affinity. Setting or removing the whole of it counts as a change of node affinity alone. */
export function podAffinities(affinity: Draft<Affinity> | undefined): unknown {
  return { podAffinity: affinity?.podAffinity, podAntiAffinity: affinity?.podAntiAffinity };
}

/** The names of the fields in which two objects differ. */
export function changedFields(after: object, before: object): string[] {
  const [left, right] = [after, before] as [Record<string, unknown>, Record<string, unknown>];
  return Object.keys({ ...after, ...before }).filter((name) => !sameValue(left[name], right[name]));
}

function fixedPart(spec: Spec, isGated: boolean, nodeAffinityChanges: boolean): object {
  const { activeDeadlineSeconds, tolerations, schedulingGates, ...rest } = spec;
  return {
    ...rest,
    containers: spec.containers?.map(({ image, ...container }) => container),
    initContainers: spec.initContainers?.map(({ image, ...container }) => container),
    ...(isGated && { nodeSelector: undefined }),
    ...(isGated && nodeAffinityChanges && { affinity: podAffinities(spec.affinity) }),
  };
}

export const podSpecUpdate: UpdateRule<PodSpec | undefined> = (after = {}, before = {}, at) => {
  for (const spec of [after, before]) prunePodSpec(spec, at.release, gatesOf(at));
  for (const list of ["containers", "initContainers"] as const) {
    if ((after[list]?.length ?? 0) === (before[list]?.length ?? 0)) continue;
    at.field(list).forbidden("must keep its number of containers");
    return;
  }
  const deadline = after.activeDeadlineSeconds;
  // The rules on every pod report a deadline that is out of range.
  if (deadline !== undefined && (deadline < 0 || deadline >= 2 ** 31)) return;
  if (deadline !== undefined && deadline > (before.activeDeadlineSeconds ?? Infinity)) {
    at.field("activeDeadlineSeconds").invalid(`can only be lowered, from ${at.show(before.activeDeadlineSeconds)}`);
    return;
  }
  alwaysChangeable(after, before, at);

  const isGated = !!before.schedulingGates?.length;
  if (isGated) changeableWhileGated(after, before, at);
  const nodeAffinityChanges = !sameValue(after.affinity?.nodeAffinity, before.affinity?.nodeAffinity);
  const fixed = (spec: Spec): object => fixedPart(spec, isGated, nodeAffinityChanges);
  for (const name of changedFields(fixed(withoutResize(after, before, at)), fixed(before))) {
    const what =
      name.endsWith("ontainers") && name !== "ephemeralContainers"
        ? "can change only in their images"
        : "cannot change";
    at.inside(name).forbidden(`${name} ${what} once the Pod exists: delete it and create it anew`);
  }
};
