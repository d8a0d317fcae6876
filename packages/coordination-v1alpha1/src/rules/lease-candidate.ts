import {
  candidateIdentity,
  oldestEmulation,
  strategy,
  versions,
  versionToCompare,
} from "@kubewright/coordination-v1beta1/shared";
import { all, each, fields, type Rule, required, when } from "@kubewright/core-utils/rules";
import type { KindRules } from "@kubewright/meta-v1/shared";
import type { LeaseCandidate, LeaseCandidateSpec } from "../generated/types.js";

const spec: Rule<LeaseCandidateSpec> = all(
  fields({
    leaseName: required,
    preferredStrategies: each(strategy),
  }),
  versions,
  when(
    ({ preferredStrategies }) => preferredStrategies?.includes(oldestEmulation),
    fields({ binaryVersion: versionToCompare, emulationVersion: versionToCompare }),
  ),
);

export const leaseCandidateRules: KindRules<LeaseCandidate> = { ...candidateIdentity, always: fields({ spec }) };
