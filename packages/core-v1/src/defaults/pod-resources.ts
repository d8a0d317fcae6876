import { addQuantities, formatQuantity, type Quantity, type QuantityLike } from "@kubewright/core-utils";
import { type Draft, isEmpty } from "@kubewright/core-utils/rules";
import type { PodSpec } from "../generated/types.js";
import { isHugePageResource } from "../rules/resource-names.js";
import type { ResourceList } from "./resource-list.js";

type Totals = Map<string, Quantity>;

export function isPodResource(name: string, release: number): boolean {
  return name === "cpu" || name === "memory" || (release >= 33 && isHugePageResource(name));
}

function add(totals: Totals, list: ResourceList | undefined): void {
  for (const name in list) totals.set(name, addQuantities(totals.get(name) ?? 0, list[name] ?? 0));
}

function raise(peaks: Totals, name: string, amount: Quantity): void {
  const peak = peaks.get(name);
  if (!peak || amount.nanos > peak.nanos) peaks.set(name, amount);
}

/** The most that a pod's containers need at one time: while all run, or while an init container runs beside sidecars. */
export function containerTotals(spec: Draft<PodSpec>, side: "requests" | "limits"): Totals {
  const running: Totals = new Map();
  const sidecars: Totals = new Map();
  const starting: Totals = new Map();
  for (const { resources } of spec.containers ?? []) add(running, resources?.[side]);
  for (const { resources, restartPolicy } of spec.initContainers ?? []) {
    const list = resources?.[side];
    for (const name in list) raise(starting, name, addQuantities(list[name] ?? 0, sidecars.get(name) ?? 0));
    if (restartPolicy !== "Always") continue;
    add(running, list);
    add(sidecars, list);
  }
  for (const [name, peak] of starting) raise(running, name, peak);
  return running;
}

function fill(list: ResourceList | undefined, amounts: [string, QuantityLike][]): ResourceList {
  return { ...Object.fromEntries(amounts.map(([name, amount]) => [name, formatQuantity(amount)])), ...list };
}

/** A Pod that limits itself as a whole requests what its containers do, or else its limits. */
export function defaultPodResources(spec: Draft<PodSpec>, release: number): void {
  const { resources } = spec;
  if (!resources || (isEmpty(resources.limits) && isEmpty(resources.requests))) return;
  const hugePages = [...containerTotals(spec, "limits")].filter(
    ([name]) => isHugePageResource(name) && resources.requests?.[name] === undefined,
  );
  if (release >= 33 && hugePages.length > 0) resources.limits = fill(resources.limits, hugePages);
  if (isEmpty(resources.limits)) return;
  const requests = [
    ...Object.entries(resources.limits ?? {}).filter(([name]) => isPodResource(name, release)),
    ...[...containerTotals(spec, "requests")].filter(([name]) => name === "cpu" || name === "memory"),
  ];
  if (requests.length > 0) resources.requests = fill(resources.requests, requests);
}
