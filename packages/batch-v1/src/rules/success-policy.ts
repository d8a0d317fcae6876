/** When an indexed Job has succeeded before all of its pods have. */
import {
  all,
  atLeastOneOf,
  each,
  fields,
  ifKnown,
  maxBytes,
  maxItems,
  must,
  nonNegative,
  type Rule,
  requiredAnd,
} from "@kubewright/core-utils/rules";
import type { JobSpec, SuccessPolicyRule } from "../generated/types.js";

/** How many indexes a list such as `1,3-5` names; undefined unless they rise and stay below `limit`. */
function countIndexes(list: string, limit: number): number | undefined {
  let [count, last] = [0, -1];
  for (const interval of list === "" ? [] : list.split(",")) {
    const [, from, to] = /^(\+?\d+)(?:-(\+?\d+))?$/.exec(interval) ?? [];
    const [start, end] = [Number(from), Number(to ?? from)];
    if (!(start > last && end < limit && (to === undefined || start < end))) return undefined;
    count += end - start + 1;
    last = end;
  }
  return count;
}

function rule(completions: number): Rule<SuccessPolicyRule> {
  return all(
    atLeastOneOf("succeededCount", "succeededIndexes"),
    fields({
      succeededCount: all(
        nonNegative,
        must((count) => count <= completions, "must be at most completions"),
      ),
      succeededIndexes: all(
        maxBytes(64 * 1024),
        must(
          (list) => countIndexes(list, completions) !== undefined,
          "must be rising indexes and ranges such as 1,3-5, all below completions",
        ),
      ),
    }),
    ({ succeededCount, succeededIndexes }, at) => {
      if (succeededCount === undefined || succeededIndexes === undefined) return;
      if (succeededCount <= (countIndexes(succeededIndexes, completions) ?? 0)) return;
      at.field("succeededCount").invalid("must be at most the number of indexes in succeededIndexes");
    },
  );
}

export const successPolicy: Rule<JobSpec> = (spec, at) => {
  const policy = spec.successPolicy;
  if (!policy) return;
  const place = at.field("successPolicy");
  if (ifKnown(at, () => spec.completionMode !== "Indexed")) {
    place.invalid("must be left out unless completionMode is Indexed");
    return;
  }
  const completions = at.separately(() => spec.completions ?? Infinity);
  fields<typeof policy>({ rules: requiredAnd(maxItems(20), each(rule(completions))) })(policy, place);
};
