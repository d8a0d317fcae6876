import { formatQuantity, parseQuantity, roundQuantityUp } from "@kubewright/core-utils";

export type ResourceList = Record<string, string | number>;

/** The server keeps amounts of resources to a thousandth, and rounds anything finer up. */
export function defaultResourceList(list: ResourceList | undefined): void {
  for (const name in list) {
    const text = String(list[name]);
    // Only a fraction, an exponent, "u" or "n" can be finer.
    if (!/[.eEun]/.test(text)) continue;
    const amount = parseQuantity(text);
    if (amount.nanos % 1_000_000n !== 0n) list[name] = formatQuantity(roundQuantityUp(amount, "1m"));
  }
}
