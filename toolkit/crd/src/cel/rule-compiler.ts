import { type Checked, compileSource, named, type Refusal } from "@kubewright/cel/shared/compiler";
import type { Schema, ValidationRule } from "../schema.js";
import { typeOfSchema } from "./schema-types.js";

const invalid = (why: string): Refusal => ({ why, reason: "FieldValueInvalid" });

/** Compiles the `rule` or `messageExpression` of a schema's rule. */
export function compileRule(
  schema: Schema,
  rule: ValidationRule,
  part: "rule" | "messageExpression",
  release?: number,
  isStored?: boolean,
): Checked | Refusal {
  const self = typeOfSchema(schema);
  if (!self) return invalid("the schema gives this value no type that CEL can use");
  const variables = new Map([
    ["self", self],
    ["oldSelf", rule.optionalOldSelf ? named("optional", self) : self],
  ]);
  const checked = compileSource(rule[part] ?? "", { variables, release, isStored }, [
    part === "rule" ? "bool" : "string",
  ]);
  return "why" in checked ? invalid(checked.why) : checked;
}
