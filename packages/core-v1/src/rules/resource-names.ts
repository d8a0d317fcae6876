/** The names of countable resources, and what each asks of its quantity. */

import { parseQuantity, qualifiedName, type TextFormat, textFormat } from "@kubewright/core-utils";
import type { Place } from "@kubewright/core-utils/rules";

const computeResources = ["cpu", "memory", "ephemeral-storage"];

const objectCounts: ReadonlySet<string> = new Set([
  "configmaps",
  "persistentvolumeclaims",
  "pods",
  "replicationcontrollers",
  "resourcequotas",
  "secrets",
  "services",
  "services.loadbalancers",
  "services.nodeports",
]);

const quotaResources: ReadonlySet<string> = new Set([
  ...computeResources.flatMap((name) => [name, `requests.${name}`, `limits.${name}`]),
  ...objectCounts,
  "requests.storage",
]);

/** Such as `hugepages-2Mi`. */
export function isHugePageResource(name: string): boolean {
  return name.startsWith("hugepages-");
}

/** Kubernetes' own: a name without a domain, or under kubernetes.io. */
export function isNativeResource(name: string): boolean {
  return !name.includes("/") || name.includes("kubernetes.io/");
}

/** Such as `example.com/gpu`. It must stay a valid name with a quota's `requests.` before it. */
export function isExtendedResource(name: string): boolean {
  return !isNativeResource(name) && !name.startsWith("requests.") && qualifiedName.test(`requests.${name}`);
}

/** What a container can ask for without a domain. */
export function isStandardContainerResource(name: string): boolean {
  return computeResources.includes(name) || isHugePageResource(name);
}

/** What a quota can limit without a domain. */
export function isStandardQuotaResource(name: string): boolean {
  return quotaResources.has(name) || isHugePageResource(name) || name.startsWith("requests.hugepages-");
}

export function isStandardResource(name: string): boolean {
  return name === "storage" || isStandardQuotaResource(name);
}

/** Counted in whole units. */
export function isIntegerResource(name: string): boolean {
  return objectCounts.has(name) || isExtendedResource(name);
}

/** Any resource: a standard one, or one with a domain. */
export const resourceName: TextFormat = textFormat(
  (name) =>
    qualifiedName.problem(name) ??
    (name.includes("/") || isStandardResource(name)
      ? undefined
      : "must be a standard resource such as cpu or memory, or have a domain, as example.com/gpu does"),
);

export const containerResourceName: TextFormat = textFormat((name) => {
  if (name === "cpu" || name === "memory") return undefined;
  if (!name.includes("/") && !isStandardContainerResource(name)) {
    return "must be cpu, memory, ephemeral-storage or hugepages-<size>, or have a domain, as example.com/gpu does";
  }
  return (
    qualifiedName.problem(name) ??
    (isNativeResource(name) || isExtendedResource(name)
      ? undefined
      : 'must have a domain of at most 244 characters that does not begin with "requests."')
  );
});

// The server rounds up to thousandths. They overflow for the largest amounts that are binary or written out in full.
function isWhole(amount: string | number): boolean {
  const { nanos, format } = parseQuantity(amount);
  const thousandths = (nanos + 999_999n) / 1_000_000n;
  return (
    (format === "binary" || /\d{19}/.test(String(amount)) ? BigInt.asIntN(64, thousandths) : thousandths) % 1000n === 0n
  );
}

/** The amount of the resource `name`. It fits `eachValue`. */
export function resourceQuantity(amount: string | number, at: Place, name: string): void {
  if (parseQuantity(amount).nanos < 0n) at.invalid("must not be negative");
  else if (isIntegerResource(name) && !isWhole(amount)) {
    at.invalid("must be a whole number of at most 8Pi, as this resource is counted in units");
  }
}
