import { compareQuantities, type Path, parseQuantity, type Quantity } from "@kubewright/core-utils";
import type { PodSpec } from "@kubewright/core-v1";
import { containerTotals } from "@kubewright/core-v1/shared/resources";
import { containersOf } from "./containers.js";

export type Side = "requests" | "limits";

/** What a Pod needs at its peak, without overhead. Its own amounts, for the names that count, replace its containers'. */
export function podTotals(spec: PodSpec, side: Side, counts: (name: string) => boolean): Map<string, Quantity> {
  const totals = containerTotals(spec, side);
  for (const [name, amount] of Object.entries(spec.resources?.[side] ?? {})) {
    if (counts(name)) totals.set(name, parseQuantity(amount));
  }
  return totals;
}

/** The field that adds most to a Pod's total. */
export function pathOfLargest(spec: PodSpec, side: Side, name: string): Path {
  const field = ["resources", side, name];
  if (spec.resources?.[side]?.[name] !== undefined) return ["spec", ...field];
  const [largest] = containersOf(spec)
    .flatMap(({ container, path }) => {
      const amount = container.resources?.[side]?.[name];
      return amount === undefined ? [] : { amount, path };
    })
    .sort((a, b) => compareQuantities(b.amount, a.amount));
  return [...(largest?.path ?? ["spec", "containers", 0]), ...field];
}
