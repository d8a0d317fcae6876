import type { Draft, Input } from "@kubewright/core-utils";
import type { LabelSelector } from "../generated/types.js";

/** Whether `labels` satisfy `selector`. An empty selector matches everything; a null or absent one, nothing. */
export function matchesSelector(
  selector: Input<Draft<LabelSelector>> | null | undefined,
  labels: Readonly<Record<string, string>> | null | undefined,
): boolean {
  if (!selector) return false;
  const labelOf = (key: string): string | undefined => {
    const value = labels?.[key];
    // Anything else was inherited, as `constructor` is.
    return typeof value === "string" ? value : undefined;
  };
  for (const key in selector.matchLabels) if (labelOf(key) !== selector.matchLabels[key]) return false;
  return (selector.matchExpressions ?? []).every(({ key = "", operator, values }) => {
    const value = labelOf(key);
    if (operator === "Exists" || operator === "DoesNotExist") return (value !== undefined) === (operator === "Exists");
    const isListed = value !== undefined && (values?.includes(value) ?? false);
    return operator === "In" ? isListed : operator === "NotIn" && !isListed;
  });
}
