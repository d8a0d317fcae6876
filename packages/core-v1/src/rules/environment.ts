/** A container's environment variables. */

import { configKey, dnsLabel, dnsSubdomain, patternFormat } from "@kubewright/core-utils";
import {
  all,
  type Check,
  type Draft,
  each,
  fields,
  ifKnown,
  isGateOn,
  newObject,
  orEmpty,
  type Place,
  type Rule,
  relaxedBy,
  repeats,
  requiredAnd,
  unindexed,
  union,
  warn,
  when,
} from "@kubewright/core-utils/rules";
import type {
  ConfigMapKeySelector,
  EnvFromSource,
  EnvVar,
  EnvVarSource,
  FileKeySelector,
  PodSpec,
} from "../generated/types.js";
import { variableFieldSelector, variableResourceSelector } from "./downward-api.js";
import { type PodHolder, podOf, podRatcheting } from "./old-pod.js";
import { noParentSteps } from "./paths.js";
import { allContainers, checkContainersWith } from "./pod-containers.js";

const printableName = patternFormat(/^[ -<>-~]+$/, Infinity, 'printable ASCII without "="');
const wordName = patternFormat(
  /^(?!\.$|\.\.)[-.A-Za-z_][-.\w]*$/,
  Infinity,
  'letters, digits, "_", "-" and ".", with no digit or ".." first; by default, Kubernetes 1.32 and later take more',
);

function namesIn(spec: Draft<PodSpec> = {}): string[] {
  return allContainers(spec).flatMap(({ env = [], envFrom = [] }) => [
    ...env.flatMap(({ name }) => name ?? []),
    ...envFrom.flatMap(({ prefix }) => prefix ?? []),
  ]);
}

function keepsPrintableName(old: Draft<PodSpec>, at: Place): boolean {
  const had = new Set(namesIn(old).filter((name) => printableName.test(name) && !wordName.test(name)));
  if (had.size === 0) return false;
  return ifKnown(at, () => namesIn(podOf(newObject<PodHolder>(at)).spec).some((name) => had.has(name))) ?? true;
}

const variableName: Check<string> = relaxedBy(
  "RelaxedEnvironmentVariableValidation",
  podRatcheting<string>(keepsPrintableName, wordName, printableName),
  printableName,
);

const keySelector: Rule<ConfigMapKeySelector> = fields({ name: orEmpty(dnsSubdomain), key: requiredAnd(configKey) });

const fileKeySelector: Rule<FileKeySelector> = fields({
  key: requiredAnd(printableName),
  volumeName: requiredAnd(dnsLabel),
  path: requiredAnd(noParentSteps),
});

const valueSource: Rule<EnvVarSource> = all(
  fields({
    fieldRef: variableFieldSelector,
    resourceFieldRef: variableResourceSelector,
    configMapKeyRef: keySelector,
    secretKeyRef: keySelector,
    fileKeyRef: fileKeySelector,
  }),
  union("fieldRef", "resourceFieldRef", "configMapKeyRef", "secretKeyRef", "fileKeyRef"),
);

const variable: Rule<EnvVar> = all(
  fields({ name: requiredAnd(variableName), valueFrom: valueSource }),
  when(
    ({ value, valueFrom }) => valueFrom !== undefined && value !== undefined,
    (_, at) => at.field("valueFrom").invalid("must be left out when value is set"),
  ),
);

export const variables: Check<readonly Draft<EnvVar>[]> = all(
  each(variable),
  repeats(
    ({ name }) => name,
    (at) =>
      warn(
        at.field("name"),
        "apply/repeated-key",
        "hides an earlier variable of this name; apply refuses that",
        "FieldValueDuplicate",
      ),
  ),
);

// The server reads these names as prefixes, which may end in a dash.
const sourceName: Check<string> = requiredAnd((name, at) => {
  const problem = dnsSubdomain.prefixProblem(name);
  if (problem) at.invalid(problem);
});

export const variableSources: Check<readonly Draft<EnvFromSource>[]> = all(
  each(
    fields({
      prefix: variableName,
      configMapRef: fields({ name: sourceName }),
      secretRef: fields({ name: sourceName }),
    }),
  ),
  each(union("configMapRef", "secretRef"), unindexed),
);

/** A file of variables lies in an emptyDir volume of the pod. */
export const variableFiles: Rule<PodSpec> = (spec, at) => {
  if (at.partial || !isGateOn(at, "EnvFiles")) return;
  let isEmptyDir: Map<string | undefined, boolean> | undefined;
  checkContainersWith(
    "env",
    ({ env = [] }, containerAt) => {
      env.forEach(({ valueFrom }, index) => {
        if (!valueFrom?.fileKeyRef) return;
        isEmptyDir ??= ifKnown(at, () => new Map(spec.volumes?.map(({ name, emptyDir }) => [name, !!emptyDir])));
        if (!isEmptyDir) return;
        const found = isEmptyDir.get(valueFrom.fileKeyRef.volumeName);
        const place = containerAt.field("env").index(index).field("valueFrom", "fileKeyRef", "volumeName");
        if (found === undefined) place.notFound("must name one of the pod's volumes");
        else if (!found) place.invalid("must name an emptyDir volume");
      });
    },
    spec,
    at,
    undefined,
  );
};
