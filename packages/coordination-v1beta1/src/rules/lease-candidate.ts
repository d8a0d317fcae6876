import { oldestEmulation, strategy } from "@kubewright/coordination-v1/shared";
import { configKey, textFormat } from "@kubewright/core-utils";
import {
  all,
  type Check,
  changes,
  type Draft,
  fields,
  immutable,
  orEmpty,
  type Rule,
  required,
  requiredAnd,
  when,
} from "@kubewright/core-utils/rules";
import { compareSemanticVersions, semanticVersion } from "@kubewright/core-utils/shared";
import type { KindRules } from "@kubewright/meta-v1/shared";
import type { LeaseCandidate, LeaseCandidateSpec } from "../generated/types.js";

type Versions = Pick<Draft<LeaseCandidateSpec>, "binaryVersion" | "emulationVersion">;

export { oldestEmulation, strategy };

/** The server compares a version that it cannot read as 0.0.0. */
const comparable = (version = ""): string => (semanticVersion.test(version) ? version : "0.0.0");

export const versions: Check<Versions> = all(
  fields({ binaryVersion: semanticVersion, emulationVersion: semanticVersion }),
  ({ binaryVersion, emulationVersion }, at) => {
    if (binaryVersion === undefined || emulationVersion === undefined) return;
    if ((compareSemanticVersions(comparable(binaryVersion), comparable(emulationVersion)) ?? 0) < 0) {
      at.field("binaryVersion").invalid(`must be at least emulationVersion, ${at.show(emulationVersion)}`);
    }
  },
);

/** What the strategy that compares versions asks of one. */
export const versionToCompare: Check<string> = orEmpty((version, at) => {
  if (compareSemanticVersions(comparable(version), "0.0.0") === 0) {
    at.required(`needs a version other than 0.0.0 for the strategy ${oldestEmulation}`);
  }
});

const spec: Rule<LeaseCandidateSpec> = all(
  fields({ leaseName: required, binaryVersion: required, strategy: requiredAnd(strategy) }),
  versions,
  when((value) => value.strategy === oldestEmulation, fields({ emulationVersion: versionToCompare })),
);

/** What all versions share, apart from the rules on `spec`. */
export const candidateIdentity: KindRules<{ spec?: { leaseName?: string } }> = {
  name: textFormat(configKey.problem, configKey.problem),
  anyFinalizers: true,
  laxNameOnUpdate: true,
  update: changes({ spec: changes({ leaseName: immutable }) }),
};

export const leaseCandidateRules: KindRules<Omit<LeaseCandidate, "apiVersion">> = {
  ...candidateIdentity,
  always: fields({ spec }),
};
