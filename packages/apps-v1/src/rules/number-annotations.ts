import { type Check, must, type Rule } from "@kubewright/core-utils";
import type { ObjectMeta } from "@kubewright/meta-v1";

function isInt64(text: string): boolean {
  return /^[-+]?0*\d{1,19}$/.test(text) && BigInt.asIntN(64, BigInt(text)) === BigInt(text);
}

/** An annotation that stands for a numeric field of an older version of the kind. The server fails to read other text. */
export function numberAnnotation(key: string, check?: Check<string>): Rule<ObjectMeta> {
  return ({ annotations }, at) => {
    const text = annotations?.[key];
    if (text === undefined) return;
    const place = at.field("annotations").entry(key);
    if (check) check(text, place);
    else wholeNumber(text, place);
  };
}

export const wholeNumber: Check<string> = must(isInt64, "must be a whole number");
