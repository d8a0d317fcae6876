/** The fields around CEL expressions. Compiling them is left to `@kubewright/crd`. */

import { qualifiedName } from "@kubewright/core-utils";
import {
  all,
  type Check,
  type Draft,
  each,
  fields,
  ifAbsent,
  maxItems,
  must,
  repeats,
  requiredAnd,
  uniqueBy,
  warn,
} from "@kubewright/core-utils/rules";
import { trimSpace } from "@kubewright/core-utils/shared";
import type { MatchCondition, Variable } from "../generated/types.js";

/** Must hold more than white space; only then does `check` run. */
export function written(check?: Check<string>): Check<string> {
  return ifAbsent(
    (at) => at.required(),
    (text, at) => (trimSpace(text) === "" ? at.required("must not be blank") : check?.(text, at)),
  );
}

export const matchConditions: Check<readonly Draft<MatchCondition>[]> = all(
  maxItems(64),
  each(fields({ name: requiredAnd(qualifiedName), expression: written() })),
  uniqueBy("name"),
);

const reservedWords = new Set(
  "as break const continue else false for function if import in let loop namespace null package return true var void while".split(
    " ",
  ),
);

const identifier: Check<string> = must(
  (name) => /^[A-Za-z_]\w*$/.test(name) && !reservedWords.has(name),
  'must be letters, digits and "_" with no digit first, and not a word that CEL reserves',
);

export const variables: Check<readonly Draft<Variable>[]> = all(
  each(fields({ name: written(identifier), expression: written() })),
  repeats(
    ({ name }) => name,
    (at) =>
      warn(at.field("name"), "apply/repeated-key", "an earlier variable has the same name", "FieldValueDuplicate"),
  ),
);
