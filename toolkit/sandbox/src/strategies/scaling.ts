import { valueAt } from "@kubewright/core-utils/rules";
import { formatSelector, type LabelSelector } from "@kubewright/meta-v1";
import type { Scaling } from "./strategy.js";

/** The server sorts a selector's terms by key, and each term's values. */
function selectorText({ matchLabels, matchExpressions }: LabelSelector): string {
  const terms = [
    ...Object.entries(matchLabels ?? {}).map(
      ([key, value]) => [key, formatSelector({ matchLabels: { [key]: value } })] as const,
    ),
    ...(matchExpressions ?? []).map(
      (term) =>
        [term.key, formatSelector({ matchExpressions: [{ ...term, values: term.values?.toSorted() }] })] as const,
    ),
  ];
  return terms
    .sort(([a], [b]) => Number(a > b) - Number(a < b))
    .map(([, text]) => text)
    .join(",");
}

const scalingBy = (selectorOf: (selector: never) => LabelSelector): Scaling => ({
  wanted: ["spec", "replicas"],
  observed: ["status", "replicas"],
  selector: (object) => selectorText(selectorOf((valueAt(object, ["spec", "selector"]) ?? {}) as never)),
});
export const scaling: Scaling = scalingBy((selector) => selector);
export const scalingByLabels: Scaling = scalingBy((matchLabels) => ({ matchLabels }));
