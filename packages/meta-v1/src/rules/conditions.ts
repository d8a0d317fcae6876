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
  patternFormat,
  qualifiedName,
  type Rule,
  required,
  requiredAnd,
  uniqueBy,
} from "@kubewright/core-utils";
import type { Condition } from "../generated/types.js";

const reason = patternFormat(
  /^[A-Za-z](?:[\w,:]*\w)?$/,
  Infinity,
  'a word such as MinimumReplicasAvailable: a letter, then letters, digits, "_", "," and ":", with neither of the last two at the end',
);

export const condition: Rule<Condition> = fields({
  type: orEmpty(qualifiedName),
  status: orEmpty(oneOf("True", "False", "Unknown")),
  observedGeneration: nonNegative,
  lastTransitionTime: required,
  reason: requiredAnd(reason, maxBytes(1024)),
  message: maxBytes(32 * 1024),
});

export const conditions: Check<readonly Draft<Condition>[]> = all(uniqueBy("type"), each(condition));
