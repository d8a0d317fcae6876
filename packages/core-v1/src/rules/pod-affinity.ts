/** Where a pod may run, given the nodes and the other pods. */

import { dnsLabel, qualifiedName } from "@kubewright/core-utils";
import {
  all,
  between,
  type Check,
  type Draft,
  each,
  fields,
  forbidden,
  ifKnown,
  isGateOn,
  oneOf,
  orEmpty,
  orZero,
  type Place,
  positive,
  type Rule,
  ratcheting,
  renamed,
  required,
  unindexed,
  violates,
  when,
} from "@kubewright/core-utils/rules";
import type { LabelSelector } from "@kubewright/meta-v1";
import { hasImpossibleValue, labelSelector, lenientLabelSelector } from "@kubewright/meta-v1/shared/selectors";
import type { Affinity, PodAffinity, PodAffinityTerm, TopologySpreadConstraint } from "../generated/types.js";
import { lenientNodeSelectorTerm, ratchetedNodeSelector } from "./node-selector.js";
import { type PodHolder, podOf, podRatcheting } from "./old-pod.js";

type Selecting = Pick<Draft<PodAffinityTerm>, "labelSelector" | "matchLabelKeys" | "mismatchLabelKeys">;

const weight: Check<number> = orZero(between(1, 100));
const needsSelector: Check<unknown> = forbidden("must be left out unless labelSelector is set");
const inSelector = "must not be a key of labelSelector as well";

const keysAreNames: Check<Selecting> = when(
  (term, at) => ifKnown(at, () => term.labelSelector !== undefined) ?? true,
  fields({ matchLabelKeys: each(qualifiedName), mismatchLabelKeys: each(qualifiedName) }),
  fields({ matchLabelKeys: needsSelector, mismatchLabelKeys: needsSelector }),
);

/** A Pod's selector has gained an expression for each of these keys, so one use there is no fault. */
const keysUsedOnce: Check<Selecting> = ({ matchLabelKeys, labelSelector }, at) => {
  if (!matchLabelKeys || !labelSelector?.matchExpressions) return;
  const indexes = new Map(matchLabelKeys.map((key, index) => [key, index]));
  const used = new Set(Object.keys(labelSelector.matchLabels ?? {}));
  for (const { key = "" } of labelSelector.matchExpressions) {
    const index = indexes.get(key);
    if (index !== undefined && used.has(key)) at.inside("matchLabelKeys").index(index).invalid(inSelector);
    used.add(key);
  }
};

const keysOnOneSide: Check<Selecting> = ({ matchLabelKeys, mismatchLabelKeys }, at) => {
  if (!matchLabelKeys || !mismatchLabelKeys) return;
  const mismatched = new Set(mismatchLabelKeys);
  matchLabelKeys.forEach((key, index) => {
    if (mismatched.has(key))
      at.field("matchLabelKeys").index(index).invalid("must not be in mismatchLabelKeys as well");
  });
};

const labelKeys: Check<Selecting> = all(keysAreNames, keysUsedOnce, keysOnOneSide);

function termsOf({ podAffinity, podAntiAffinity }: Draft<Affinity> = {}): Draft<PodAffinityTerm>[] {
  return [podAffinity, podAntiAffinity].flatMap((side) => [
    ...(side?.requiredDuringSchedulingIgnoredDuringExecution ?? []),
    ...(side?.preferredDuringSchedulingIgnoredDuringExecution?.flatMap((one) => one.podAffinityTerm ?? []) ?? []),
  ]);
}

function hasInvalidSelector(old: PodHolder & { spec?: { selector?: Draft<LabelSelector> } }, at: Place): boolean {
  const own = old.spec?.selector;
  // A ReplicationController's selector is a plain map.
  if (Array.isArray(own?.matchExpressions) && hasImpossibleValue(own)) return true;
  return termsOf(podOf(old).spec?.affinity).some((term) =>
    [term.labelSelector, term.namespaceSelector].some((selector) => violates(labelSelector, selector, at)),
  );
}

/** For the selectors in a pod's affinities and a DaemonSet's or Job's own: a bad one in the old object excuses all. */
export const podSelector: Rule<LabelSelector> = ratcheting(hasInvalidSelector, labelSelector, lenientLabelSelector);

const podAffinityTerm: Rule<PodAffinityTerm> = all(
  fields({
    labelSelector: podSelector,
    namespaceSelector: podSelector,
    namespaces: renamed("namespace", each(dnsLabel, unindexed)),
    topologyKey: all(required, orEmpty(qualifiedName)),
  }),
  labelKeys,
);

const podAffinity: Rule<PodAffinity> = fields({
  requiredDuringSchedulingIgnoredDuringExecution: each(podAffinityTerm),
  preferredDuringSchedulingIgnoredDuringExecution: each(fields({ weight, podAffinityTerm })),
});

export const affinity: Rule<Affinity> = fields({
  nodeAffinity: fields({
    requiredDuringSchedulingIgnoredDuringExecution: ratchetedNodeSelector(
      (old: PodHolder) => podOf(old).spec?.affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution,
    ),
    preferredDuringSchedulingIgnoredDuringExecution: each(fields({ weight, preference: lenientNodeSelectorTerm })),
  }),
  podAffinity,
  podAntiAffinity: podAffinity,
});

/** With this gate, a Pod's spread constraints gain expressions as its affinity terms do. */
export const spreadKeysMerge = "MatchLabelKeysInPodTopologySpreadSelectorMerge";

const unmergedSpreadKeys: Check<Selecting> = all(
  fields({ matchLabelKeys: each(qualifiedName) }),
  when((term) => !term.labelSelector, fields({ matchLabelKeys: needsSelector })),
  ({ matchLabelKeys, labelSelector }, at) => {
    if (!matchLabelKeys || !labelSelector) return;
    const { matchLabels = {}, matchExpressions = [] } = labelSelector;
    const used = new Set([...Object.keys(matchLabels), ...matchExpressions.map(({ key = "" }) => key)]);
    matchLabelKeys.forEach((key, index) => {
      if (used.has(key)) at.field("matchLabelKeys").index(index).invalid(inSelector);
    });
  },
);

const inclusion: Check<string> = oneOf("Honor", "Ignore");

const spreadConstraint: Rule<TopologySpreadConstraint> = all(
  fields({
    maxSkew: orZero(positive),
    topologyKey: required,
    whenUnsatisfiable: orEmpty(oneOf("DoNotSchedule", "ScheduleAnyway")),
    minDomains: positive,
    nodeAffinityPolicy: inclusion,
    nodeTaintsPolicy: inclusion,
    labelSelector: podRatcheting(
      (old, at) => !!old.topologySpreadConstraints?.some((one) => violates(labelSelector, one.labelSelector, at)),
      labelSelector,
    ),
  }),
  when(
    ({ minDomains, whenUnsatisfiable }) => minDomains !== undefined && whenUnsatisfiable !== "DoNotSchedule",
    (_, at) => at.field("minDomains").invalid("must be left out unless whenUnsatisfiable is DoNotSchedule"),
  ),
  when((_, at) => isGateOn(at, spreadKeysMerge), labelKeys, unmergedSpreadKeys),
);

type Constraints = readonly Draft<TopologySpreadConstraint>[];

/** The server reports the earlier of two that are alike. */
const distinctConstraints: Check<Constraints> = (constraints, at) => {
  if (constraints.length < 2) return;
  const earlier = new Map<string, number>();
  constraints.forEach(({ topologyKey, whenUnsatisfiable }, index) => {
    const identity = JSON.stringify([topologyKey, whenUnsatisfiable]);
    const twin = earlier.get(identity);
    if (twin !== undefined) {
      const place = at.index(twin).called((field) => `${field}.{topologyKey, whenUnsatisfiable}`);
      place.duplicate("has the same topologyKey and whenUnsatisfiable as a later constraint");
    }
    earlier.set(identity, index);
  });
};

export const spreadConstraints: Check<Constraints> = all(each(spreadConstraint), distinctConstraints);
