import { type Check, must, type Rule } from "@kubewright/core-utils/rules";
import type { ObjectMeta } from "@kubewright/meta-v1";

function isInt64(text: string): boolean {
  return /^[-+]?0*\d{1,19}$/.test(text) && BigInt.asIntN(64, BigInt(text)) === BigInt(text);
}

export const wholeNumber: Check<string> = must(isInt64, "must be a whole number");

/** An annotation that stands for a numeric field of an older version of the kind. The server fails to read other text. */
export function numberAnnotation(key: string, check: Check<string> = wholeNumber): Rule<ObjectMeta> {
  return ({ annotations }, at) => {
    const text = annotations?.[key];
    if (text !== undefined) check(text, at.field("annotations").entry(key));
  };
}
