import type { Schema, ValidationRule } from "../schema.js";
import { type Checked, check, describeCompileError } from "./check.js";
import { typeOfSchema } from "./schema-types.js";
import { CompileError } from "./syntax.js";
import { describeType, named, type Type, UNSETTLED } from "./types.js";

/** Why an expression's result is not one of the `wanted` types. As for the server, `dyn` will not do. */
export function resultFault(type: Type, ...wanted: string[]): string | undefined {
  if (type === UNSETTLED || type.name === "any" || wanted.includes(describeType(type))) return undefined;
  const advice = wanted[0] === "bool" ? "; compare it, as in … == true" : "; convert it with string(…)";
  const isScalarWanted = wanted[0] === "bool" || wanted[0] === "string";
  return `must give ${wanted.join(" or ")}, not ${describeType(type)}${type.name === "dyn" && isScalarWanted ? advice : ""}`;
}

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
