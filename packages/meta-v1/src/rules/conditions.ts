import { patternFormat, qualifiedName } from "@kubewright/core-utils";
import {
  all,
  type Check,
  type Draft,
  each,
  fields,
  maxBytes,
  nonNegative,
  oneOf,
  orEmpty,
  type Rule,
  requiredAnd,
  uniqueBy,
} from "@kubewright/core-utils/rules";
import type { Condition } from "../generated/types.js";

const reason = patternFormat(
  /^[A-Za-z](?:[\w,:]*\w)?$/,
  Infinity,
  'a word such as MinimumReplicasAvailable: a letter, then letters, digits, "_", "," and ":", with neither of the last two at the end',
);

/** The server takes the first second of year 1 for no time at all. */
export const conditionTime: Check<string> = requiredAnd((time, at) => {
  if (time === "0001-01-01T00:00:00Z") at.required();
});

export const conditionWithoutTime: Rule<Omit<Condition, "lastTransitionTime">> = fields({
  type: orEmpty(qualifiedName),
  status: orEmpty(oneOf("True", "False", "Unknown")),
  observedGeneration: nonNegative,
  reason: requiredAnd(reason, maxBytes(1024)),
  message: maxBytes(32 * 1024),
});

export const condition: Rule<Condition> = all(conditionWithoutTime, fields({ lastTransitionTime: conditionTime }));

export const conditions: Check<readonly Draft<Condition>[]> = all(uniqueBy("type"), each(condition));
