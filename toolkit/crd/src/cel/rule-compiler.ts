import {
  type Checked,
  CompileError,
  check,
  describeCompileError,
  named,
  resultFault,
} from "@kubewright/cel/shared/compiler";
import type { Schema, ValidationRule } from "../schema.js";
import { typeOfSchema } from "./schema-types.js";

/** Compiles the `rule` or `messageExpression` of a schema's rule. A string says why it does not compile. */
export function compileRule(
  schema: Schema,
  rule: ValidationRule,
  part: "rule" | "messageExpression",
  release?: number,
): Checked | string {
  const self = typeOfSchema(schema);
  if (!self) return "the schema gives this value no type that CEL can use";
  const source = rule[part] ?? "";
  const variables = new Map([
    ["self", self],
    ["oldSelf", rule.optionalOldSelf ? named("optional", self) : self],
  ]);
  const checked = check(source, { variables, release });
  if (checked instanceof CompileError) return describeCompileError(checked, source);
  return resultFault(checked.type, part === "rule" ? "bool" : "string") ?? checked;
}
