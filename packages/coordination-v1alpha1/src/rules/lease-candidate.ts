import {
  candidateIdentity,
  oldestEmulation,
  strategy,
  versions,
  versionToCompare,
} from "@kubewright/coordination-v1beta1/internal/rules/lease-candidate";
import { all, each, fields, type Rule, repeats, required, when } from "@kubewright/core-utils";
import type { KindRules } from "@kubewright/meta-v1/internal/rules/kind-rules";
import type { LeaseCandidate, LeaseCandidateSpec } from "../generated/types.js";

const spec: Rule<LeaseCandidateSpec> = all(
  fields({
    leaseName: required,
    preferredStrategies: all(
      each(strategy),
      repeats(
        (name) => name,
        (at) => at.called("spec.preferredStrategies").invalid("must name each strategy once"),
      ),
    ),
  }),
  versions,
  when(
    ({ preferredStrategies }) => preferredStrategies?.includes(oldestEmulation),
    fields({ binaryVersion: versionToCompare, emulationVersion: versionToCompare }),
  ),
);

export const leaseCandidateRules: KindRules<LeaseCandidate> = { ...candidateIdentity, always: fields({ spec }) };
