import { formatQuantity, parseQuantity, roundQuantityUp } from "@kubewright/core-utils";

export type ResourceList = Record<string, string | number>;

/** The server keeps amounts of resources to a thousandth, and rounds anything finer up. */
export function defaultResourceList(list: ResourceList | undefined): void {
  for (const name in list) {
    const amount = parseQuantity(list[name] ?? 0);
    if (amount.nanos % 1_000_000n !== 0n) list[name] = formatQuantity(roundQuantityUp(amount, "1m"));
  }
}
