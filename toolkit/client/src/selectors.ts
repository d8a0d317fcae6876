import type { LabelSelector } from "@kubewright/meta-v1";
import { refusal } from "./address.js";
import type { SelectOptions } from "./options.js";

/** A label selector has no escapes, so a key or value with other characters would be read as more selector. */
const LABEL_TEXT = /^[\w./-]*$/;

export function selectorQuery({ labelSelector, fieldSelector }: SelectOptions): Record<string, string | undefined> {
  return {
    labelSelector: (typeof labelSelector === "object" ? labelsText(labelSelector) : labelSelector) || undefined,
    fieldSelector: (typeof fieldSelector === "object" ? fieldsText(fieldSelector) : fieldSelector) || undefined,
  };
}

function labelsText({ matchLabels, matchExpressions, ...others }: LabelSelector): string {
  // Passed over, a bare map of labels would select everything.
  const [stray] = Object.keys(others);
  if (stray !== undefined) throw refusal(["labelSelector", stray], "put labels under matchLabels");

  const equalities = Object.entries(matchLabels ?? {}).map(([key, value]) => `${checked(key)}=${checked(value)}`);
  const expressions = (matchExpressions ?? []).map(({ key, operator, values }) => {
    if (operator === "Exists") return checked(key);
    if (operator === "DoesNotExist") return `!${checked(key)}`;
    if ((operator !== "In" && operator !== "NotIn") || !values?.length) {
      throw refusal(["labelSelector"], "an expression needs Exists, DoesNotExist, or In or NotIn with values");
    }
    return `${checked(key)} ${operator.toLowerCase()} (${values.map(checked).join(",")})`;
  });
  return [...equalities, ...expressions].join(",");
}

function checked(text: string): string {
  if (typeof text === "string" && LABEL_TEXT.test(text)) return text;
  throw refusal(["labelSelector"], `${JSON.stringify(text)} cannot be a label's key or value`);
}

function fieldsText(fields: Readonly<Record<string, string>>): string {
  return Object.entries(fields)
    .map(([field, value]) => `${field}=${value.replace(/[\\,=]/g, "\\$&")}`)
    .join(",");
}
