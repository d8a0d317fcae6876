import { dnsLabel } from "@kubewright/core-utils";
import {
  all,
  type Check,
  changes,
  type Draft,
  each,
  fields,
  must,
  nonNegative,
  oneOf,
  type Place,
  type Rule,
  ratcheting,
  renamed,
  type UpdateRule,
  violates,
  warnsOnly,
  when,
} from "@kubewright/core-utils/rules";
import {
  changedFields,
  checkStorage,
  claimSpec,
  podSpecCore,
  prunePodSpec,
  runsForever,
  templateLimits,
  templateMetadata,
  workloadStatus,
} from "@kubewright/core-v1/shared/pods";
import type { KindRules } from "@kubewright/meta-v1/shared";
import type { StatefulSet, StatefulSetSpec, StatefulSetUpdateStrategy } from "../generated/types.js";
import { magnitude, shareOfPods } from "./pod-counts.js";
import { selected } from "./selected-template.js";

/** Before this release the server takes a set whose pods or claims it will then refuse. */
const strictSince = 34;

const warnsBefore = <Value>(release: number, check: NoInfer<Check<Value>>): Check<Value> =>
  when((_, at) => at.release < release, warnsOnly("stateful-set/invalid-template", check), check);

const maxUnavailable: Check<number | string> = all(
  shareOfPods,
  must((share) => magnitude(share) !== 0, "must be more than 0"),
);

const updateStrategy: Rule<StatefulSetUpdateStrategy> = all(
  fields({
    type: renamed(
      "",
      must((type) => type === "RollingUpdate" || type === "OnDelete", "must be RollingUpdate or OnDelete"),
    ),
  }),
  // A patch may leave the type out. No type takes a negative partition.
  when(
    (strategy, at) => at.partial || strategy.type === "RollingUpdate",
    fields({ rollingUpdate: fields({ partition: nonNegative, maxUnavailable }) }),
  ),
  when(
    ({ type }) => type === "OnDelete",
    fields({ rollingUpdate: (_, at) => at.invalid("must be left out when type is OnDelete") }),
  ),
);

/** The controller gives each pod a volume for each claim template. */
function claimVolumes({ volumeClaimTemplates = [] }: Draft<StatefulSetSpec>, at: Place) {
  const indexes = new Map(volumeClaimTemplates.map(({ metadata }, index) => [metadata?.name, index]));
  return [...indexes].map(([name, index], position) => ({
    volume: name === undefined ? { persistentVolumeClaim: {} } : { name, persistentVolumeClaim: { claimName: name } },
    at: at
      .inside("volumeClaimTemplates", index, "metadata")
      .called((field) => `${field}.template.spec.volumes[${position}]`),
  }));
}

const storage: Rule<StatefulSetSpec> = (set, at) => {
  // A patch may leave the claim templates out, and is not told of a missing volume anyway.
  const added = at.partial ? at.separately(() => claimVolumes(set, at)) : claimVolumes(set, at);
  if (set.template?.spec) checkStorage(set.template.spec, at.field("template", "spec"), { added });
};

// The controller overwrites hostname and subdomain, so they are not checked.
const pods: Rule<StatefulSetSpec> = all(
  fields({ template: all(fields({ spec: podSpecCore }), templateLimits) }),
  storage,
);

const retention: Check<string> = oneOf("Delete", "Retain");

const specWith = (podRules: Rule<StatefulSetSpec>): Rule<StatefulSetSpec> =>
  all(
    fields({
      replicas: nonNegative,
      minReadySeconds: nonNegative,
      ordinals: fields({ start: nonNegative }),
      podManagementPolicy: must(
        (policy) => policy === "OrderedReady" || policy === "Parallel",
        "must be OrderedReady or Parallel",
      ),
      persistentVolumeClaimRetentionPolicy: fields({ whenDeleted: retention, whenScaled: retention }),
      updateStrategy,
      template: runsForever,
    }),
    selected(all(fields({ template: templateMetadata }), podRules)),
  );

const strictSpec = specWith(pods);

/** Any fault in the old spec, but for those that are ratcheted by themselves, excuses the whole of the pod's spec. */
const spec: Rule<StatefulSetSpec> = specWith(
  warnsBefore(
    strictSince,
    ratcheting(
      (old: Draft<StatefulSet>, at) =>
        at.release >= strictSince && violates(strictSpec, old.spec, at, { ratcheting: true }),
      pods,
    ),
  ),
);

const changeable = [
  "minReadySeconds",
  "ordinals",
  "persistentVolumeClaimRetentionPolicy",
  "replicas",
  "template",
  "updateStrategy",
];

const specUpdate: UpdateRule<StatefulSetSpec | undefined> = (after = {}, before = {}, at) => {
  for (const name of changedFields(after, before)) {
    if (changeable.includes(name) || (name === "revisionHistoryLimit" && at.release >= 33)) continue;
    at.inside(name).forbidden(`${name} is immutable: keep the old value, or delete the StatefulSet and create it anew`);
  }
};

export const statefulSetRules: KindRules<StatefulSet> = {
  name: dnsLabel,
  setsGeneration: true,
  statusUpdate: workloadStatus,
  laxMetadataOnUpdate: true,
  stored: ({ spec }, release, gates) => prunePodSpec(spec?.template?.spec, release, gates),
  always: fields({ spec }),
  create: fields({
    spec: fields({
      serviceName: warnsBefore(33, dnsLabel),
      volumeClaimTemplates: warnsBefore(strictSince, each(fields({ spec: claimSpec }))),
    }),
  }),
  update: changes({ spec: specUpdate }),
};
