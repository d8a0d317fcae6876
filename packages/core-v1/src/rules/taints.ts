import { labelValue, qualifiedName } from "@kubewright/core-utils";
import {
  all,
  type Check,
  type Draft,
  each,
  fields,
  oneOf,
  orEmpty,
  type Rule,
  repeats,
  requiredAnd,
} from "@kubewright/core-utils/rules";
import type { Taint } from "../generated/types.js";

const taint: Rule<Taint> = fields({
  key: orEmpty(qualifiedName),
  value: labelValue,
  effect: requiredAnd(oneOf("NoExecute", "NoSchedule", "PreferNoSchedule")),
});

export const taints: Check<readonly Draft<Taint>[]> = all(
  each(taint),
  repeats(
    ({ key, effect }) => JSON.stringify([key, effect]),
    (at) => at.duplicate("an earlier taint has the same key and effect"),
  ),
);
