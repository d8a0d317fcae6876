/** Requests and limits. */

import {
  compareQuantities,
  isQuantity,
  parseQuantity,
  type QuantityLike,
  roundQuantityUp,
} from "@kubewright/core-utils";
import {
  all,
  type Check,
  type Draft,
  eachValue,
  fields,
  type Place,
  placed,
  type Rule,
  violates,
  warn,
} from "@kubewright/core-utils/rules";
import type { ResourceList } from "../defaults/resource-list.js";
import type { ResourceRequirements } from "../generated/types.js";
import { podRatcheting } from "./old-pod.js";
import { allContainers } from "./pod-containers.js";
import { containerResourceName, isHugePageResource, isNativeResource, resourceQuantity } from "./resource-names.js";

const billion = 1_000_000_000n;

/** The server rounds up to a whole number of bytes. */
const bytesIn = (amount: QuantityLike): bigint => roundQuantityUp(amount, 1).nanos / billion;

type HugePages = readonly [name: string, amount: string | number];

const wholePages: Check<HugePages> = ([name, amount], at) => {
  const size = name.slice("hugepages-".length);
  const nanos = isQuantity(size) ? roundQuantityUp(size, "1m").nanos : 0n;
  if (nanos <= 0n || nanos % billion !== 0n) at.asKey().invalid("must end in a page size, as hugepages-2Mi does");
  else if (bytesIn(amount) % bytesIn(size) !== 0n) at.invalid("must be a multiple of the page size");
};

const hugePages: Check<HugePages> = podRatcheting((old, at) => {
  const lists = [
    old.overhead,
    ...allContainers(old).flatMap(({ resources }) => [resources?.limits, resources?.requests]),
  ];
  return lists
    .flatMap((list) => Object.entries(list ?? {}))
    .some((entry) => isHugePageResource(entry[0]) && violates(wholePages, entry, at));
}, wholePages);

function amounts(nameRule: Check<string>): Check<ResourceList> {
  return eachValue((amount, at, name) => {
    if (name !== "cpu" && name !== "memory") nameRule(name, at.asKey());
    resourceQuantity(amount, at, name);
    if (isHugePageResource(name)) hugePages([name, amount], at);
    else if ((name === "memory" || name === "ephemeral-storage") && parseQuantity(amount).nanos % billion !== 0n) {
      warn(
        at,
        "quantity/fractional-bytes",
        'is not a whole number of bytes: "m" means thousandths, and "M" or "Mi" millions',
      );
    }
  });
}

export function canOvercommit(name: string): boolean {
  return isNativeResource(name) && !isHugePageResource(name);
}

function checkRequest(resources: Draft<ResourceRequirements>, name: string, at: Place): void {
  const limit = resources.limits?.[name];
  if (limit === undefined) {
    if (!canOvercommit(name)) at.field("limits").required(`needs a limit on ${at.show(name)}, equal to the request`);
    return;
  }
  const request = resources.requests?.[name] ?? 0;
  // Defaults round both, but a patch gets none.
  const order = at.partial
    ? compareQuantities(roundQuantityUp(request, "1m"), roundQuantityUp(limit, "1m"))
    : compareQuantities(request, limit);
  if (order > 0 || (order < 0 && !canOvercommit(name))) {
    const wanted = canOvercommit(name) ? "be at most" : "equal";
    at.field("requests")
      .inside(name)
      .invalid(`must ${wanted} the limit, ${at.show(limit)}`);
  }
}

const requestsFitLimits: Rule<ResourceRequirements> = (resources, at) => {
  for (const name in resources.requests) at.separately(() => checkRequest(resources, name, at));
};

const hasCompute = (list: ResourceList | undefined): boolean => (list?.cpu ?? list?.memory) !== undefined;
const hasHugePages = (list: ResourceList | undefined): boolean => !!list && Object.keys(list).some(isHugePageResource);
const needsCompute = "needs cpu or memory as well as huge pages";

/** Requests and limits on the resources that `nameRule` takes. */
export function requirements(nameRule: Check<string>): Rule<ResourceRequirements> {
  const list = amounts(nameRule);
  return all(fields({ limits: list, requests: list }), requestsFitLimits, ({ limits, requests }, at) => {
    if (hasCompute(requests) || hasCompute(limits)) return;
    if (hasHugePages(limits) || hasHugePages(requests)) at.forbidden(needsCompute);
  });
}

export const containerResources: Rule<ResourceRequirements> = requirements(containerResourceName);

/** What running a pod costs beyond its containers. The server checks it as a container's limits, and names it so. */
export const overhead: Check<ResourceList> = all(
  placed((at) => at.called((field) => `${field}.limits`), amounts(containerResourceName)),
  (list, at) => {
    if (!hasCompute(list) && hasHugePages(list)) at.forbidden(needsCompute);
  },
);
