/** References from a container or volume to the fields and resources of its own pod. */

import { compareQuantities, formatQuantity, parseQuantity, qualifiedName } from "@kubewright/core-utils";
import {
  all,
  type Check,
  fields,
  firstOf,
  oldObject,
  type Rule,
  required,
  requiredAnd,
} from "@kubewright/core-utils/rules";
import type { ObjectFieldSelector, ResourceFieldSelector } from "../generated/types.js";

const identity = ["metadata.name", "metadata.namespace", "metadata.uid"];
const inVolumes = [...identity, "metadata.annotations", "metadata.labels"];
const inVariables = [
  ...identity,
  "spec.nodeName",
  "spec.serviceAccountName",
  "status.hostIP",
  "status.hostIPs",
  "status.podIP",
  "status.podIPs",
];
// The server tells a field that it cannot pass on from one that it does not know.
const known = new Set([...inVolumes, ...inVariables, "spec.restartPolicy", "spec.schedulerName", "status.phase"]);

function fieldSelector(supported: readonly string[]): Rule<ObjectFieldSelector> {
  const advice = `must be one of ${supported.join(", ")}, metadata.labels['KEY'], metadata.annotations['KEY']`;
  return all(
    fields({ fieldPath: required }),
    ({ apiVersion, fieldPath }, at) => {
      if (fieldPath !== undefined && apiVersion !== "v1")
        at.field("apiVersion").renamed("fieldPath").invalid("must be v1");
    },
    (selector, at) => {
      const fieldPath = selector.fieldPath === "spec.host" ? "spec.nodeName" : selector.fieldPath;
      if (fieldPath === undefined || supported.includes(fieldPath)) return;
      if (at.separately(() => selector.apiVersion ?? "v1") !== "v1") return;
      const [, map, key] = /^metadata\.(labels|annotations)\['(.*)'\]$/s.exec(fieldPath) ?? [];
      if (key !== undefined) {
        const problem = qualifiedName.problem(map === "labels" ? key : key.toLowerCase());
        if (problem) at.inside("fieldPath").invalid(`the key in brackets ${problem}`);
      } else {
        at.field("fieldPath").report(known.has(fieldPath) ? "FieldValueNotSupported" : "FieldValueInvalid", advice);
      }
    },
  );
}

export const variableFieldSelector: Rule<ObjectFieldSelector> = fieldSelector(inVariables);
export const volumeFieldSelector: Rule<ObjectFieldSelector> = fieldSelector(inVolumes);

const resources = ["limits", "requests"].flatMap((side) =>
  ["cpu", "memory", "ephemeral-storage"].map((name) => `${side}.${name}`),
);

const isHugePages = (resource: string): boolean => /^(?:limits|requests)\.hugepages-/.test(resource);

const resource: Check<string> = requiredAnd((name, at) => {
  if (!resources.includes(name) && !isHugePages(name)) at.notSupported(resources);
});

const cpuDivisors = ["1m", "1"];
const byteDivisors = ["1", "1k", "1M", "1G", "1T", "1P", "1E", "1Ki", "1Mi", "1Gi", "1Ti", "1Pi", "1Ei"];

// The server leaves a plain 1 as it was written, so `+1`, `01` and `1e0` are not `1` to it.
const serverSpelling = (text: string): string =>
  /^\+?0*1(?:\.(?!\d)|(?![.\d]))/.test(text) ? text : formatQuantity(text);

const divisorFitsResource: Rule<ResourceFieldSelector> = ({ resource = "", divisor = 0 }, at) => {
  if (parseQuantity(divisor).nanos === 0n || !(resources.includes(resource) || isHugePages(resource))) return;
  const divisors = resource === "limits.cpu" || resource === "requests.cpu" ? cpuDivisors : byteDivisors;
  // An update's quantities have lost their spelling.
  const fits = oldObject(at)
    ? divisors.some((one) => compareQuantities(one, divisor) === 0)
    : divisors.includes(serverSpelling(String(divisor).trim()));
  if (!fits) at.field("divisor").invalid(`must be one of ${divisors.join(", ")} for this resource`);
};

export const variableResourceSelector: Rule<ResourceFieldSelector> = all(fields({ resource }), divisorFitsResource);

export const volumeResourceSelector: Rule<ResourceFieldSelector> = all(
  firstOf(fields({ containerName: required }), fields({ resource })),
  divisorFitsResource,
);
