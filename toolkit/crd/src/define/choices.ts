/** Enums, null, and the unions that a structural schema has room for. */
import type { Path } from "@kubewright/core-utils";
import type { Schema } from "../schema.js";
import { inexpressible, USE_A_RULE } from "./inexpressible.js";
import { withPattern } from "./keywords.js";
import { literalPattern } from "./pattern.js";

const INT_OR_STRING: Schema = { "x-kubernetes-int-or-string": true };

/** No `enum` takes null, but the server does not hold null against `allOf`. */
export function orNull({ enum: choices, ...node }: Schema): Schema {
  return { ...node, nullable: true, ...(choices && { allOf: [...(node.allOf ?? []), { enum: choices }] }) };
}

/** The node that takes just these values. Null alone is left without a type, for a union to take in. */
export function choiceOf(values: readonly unknown[], path: Path): Schema {
  const choices = [...new Set(values)].filter((value) => value !== null);
  if (choices.length === 0 && values.length > 0) return { nullable: true };
  const node = { ...typeOf(choices, path), enum: choices };
  return values.includes(null) ? orNull(node) : node;
}

function typeOf(choices: readonly unknown[], path: Path): Schema {
  if (choices.length === 0) throw inexpressible(path, "an enum without values", "give it some");
  if (choices.every(Number.isInteger)) return { type: "integer" };
  for (const type of ["string", "boolean"]) if (choices.every((choice) => typeof choice === type)) return { type };
  if (choices.every(Number.isFinite)) {
    // The server cuts the fraction off a value before it compares it with a whole choice.
    const rule = `self in [${choices.map((choice) => `double(${choice})`).join(", ")}]`;
    return { type: "number", "x-kubernetes-validations": [{ rule, message: `must be one of ${choices.join(", ")}` }] };
  }
  if (choices.every((choice) => typeof choice === "string" || Number.isInteger(choice))) return INT_OR_STRING;
  throw inexpressible(path, "choices of several types, or of one that JSON lacks", "use strings");
}

const hasOnly = (node: Schema, ...keywords: string[]) => Object.keys(node).every((key) => keywords.includes(key));

/** A union of literals, of a string and an integer, or of one of these or any other node and null. */
export function unionOf(options: readonly Schema[], path: Path): Schema {
  const values = options.filter((option) => !hasOnly(option, "nullable"));
  const node = values.length === 1 ? (values[0] as Schema) : joined(values, path);
  return values.length < options.length ? orNull(node) : node;
}

function joined(options: readonly Schema[], path: Path): Schema {
  const isChoice = (option: Schema) => option.enum && hasOnly(option, "type", "enum", "description");
  const choices = options.filter(isChoice).flatMap((option) => option.enum ?? []);
  const open = options.filter((option) => !isChoice(option));
  const description = options.flatMap((option) => option.description ?? []).join("\n");
  const node = open.length === 0 ? choiceOf(choices, path) : intOrString(open, choices);
  if (node) return description ? { ...node, description } : node;
  const advice = `use one object with an optional field for each case, and ${USE_A_RULE}`;
  throw inexpressible(path, "a union other than of literals, or of a string and an integer", advice);
}

const ON_NUMBERS = ["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"];

/** The keywords for strings pass over a number and those for numbers over a string, so one node can hold both. */
function intOrString(open: readonly Schema[], choices: readonly unknown[]): Schema | undefined {
  const integer = open.find(
    (one) => one.type === "integer" && hasOnly(one, "type", "description", "format", ...ON_NUMBERS),
  );
  const text = open.find(
    (one) => one.type === "string" && hasOnly(one, "type", "description", "minLength", "maxLength", "pattern"),
  );
  const words = choices.filter((choice) => typeof choice === "string");
  if (!integer || words.length < choices.length || open.length !== (text ? 2 : 1) || (text && words.length > 0))
    return undefined;
  const { type: _type, format: _format, ...bounds } = { ...integer, ...text };
  const node = { ...INT_OR_STRING, ...bounds };
  return text ? node : withPattern(node, `^(${words.map(literalPattern).join("|")})$`);
}
