/** The fields of `x-kubernetes-validations`. Compiling its CEL is left to `@kubewright/crd`. */
import { all, each, fields, oneOf, type Rule } from "@kubewright/core-utils/rules";
import { trimSpace } from "@kubewright/core-utils/shared";
import type { ValidationRule } from "../../generated/types.js";
import { followPath } from "./field-paths.js";
import type { SchemaRule } from "./walk.js";

const hasLineBreak = (text: string): boolean => /[\r\n]/.test(text);

const ruleAndMessage: Rule<ValidationRule> = (validation, at) => {
  const rule = trimSpace(validation.rule ?? "");
  if (rule === "") return at.field("rule").required("must hold a CEL expression");
  if (validation.message === undefined) {
    if (hasLineBreak(rule)) at.field("message").required("is required for a rule of several lines");
    return;
  }
  const message = trimSpace(validation.message);
  if (message === "") at.field("message").invalid("must be left out, or hold more than white space");
  else if (hasLineBreak(message)) at.field("message").invalid("must be a single line");
};

const validation: Rule<ValidationRule> = all(
  ruleAndMessage,
  fields({
    messageExpression(text, at) {
      if (trimSpace(text) === "") at.required("must be left out, or hold a CEL expression");
    },
    reason: oneOf("FieldValueInvalid", "FieldValueForbidden", "FieldValueRequired", "FieldValueDuplicate"),
  }),
);

export const validationRules: SchemaRule = (schema, at) => {
  const validations = schema["x-kubernetes-validations"];
  if (!validations) return;
  const fieldPath: Rule<ValidationRule> = ({ fieldPath }, place) => {
    if (fieldPath === undefined || (!hasLineBreak(fieldPath) && followPath(schema, fieldPath))) return;
    if (!place.partial)
      place.field("fieldPath").invalid("must lead to a field below this schema, as .a.b or .a['b.c'] does");
  };
  const checkEach: Rule<ValidationRule[]> = each(all(validation, fieldPath));
  checkEach(validations, at.field("x-kubernetes-validations"));
};
