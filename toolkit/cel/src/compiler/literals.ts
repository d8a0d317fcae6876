import { parseGoBool } from "../formats/bool.js";
import { parseGoDuration } from "../formats/duration.js";
import { parseGoFloat } from "../formats/float.js";
import { patternFault } from "../formats/pattern.js";
import { parseTimestamp } from "../formats/time.js";
import { type Call, dottedName, type Expression } from "../syntax/syntax.js";
import { TYPE_NAMES } from "./declarations.js";
import { DYN, type Type, UNSETTLED } from "./types.js";

/** The types that each clause of `"…".format([…])` takes. */
const CLAUSE_TYPES: Readonly<Record<string, readonly string[]>> = {
  s: "list map int uint double bool string bytes timestamp duration type null_type".split(" "),
  d: ["int", "uint"],
  o: ["int", "uint"],
  b: ["int", "uint", "bool"],
  f: ["double", "string"],
  e: ["double", "string"],
  x: ["int", "uint", "string", "bytes"],
  X: ["int", "uint", "string", "bytes"],
};

function textOf(expression: Expression | undefined): string | undefined {
  return expression?.kind === "literal" && expression.constant.type === "string"
    ? expression.constant.value
    : undefined;
}

function partsOf(expression: Expression): Expression[] {
  if (expression.kind !== "list" && expression.kind !== "map") return [];
  return expression.entries.flatMap(({ key, value }) => (key ? [key, value] : [value]));
}

const withParts = (expression: Expression): Expression[] => [expression, ...partsOf(expression).flatMap(withParts)];

const CONVERSIONS = new Set("bool bytes double duration dyn int string timestamp type uint".split(" "));

/** Whether the server works the value out as it compiles. */
function isConstant(expression: Expression): boolean {
  if (expression.kind === "call") return CONVERSIONS.has(expression.name) && expression.args.every(isConstant);
  if (expression.kind === "list" || expression.kind === "map") return partsOf(expression).every(isConstant);
  return expression.kind === "literal" || TYPE_NAMES.has(dottedName(expression) ?? "");
}

function indexFault(index: Expression | undefined, typeOf: ReadonlyMap<Expression, Type>): string | undefined {
  if (!index || !isConstant(index)) return undefined;
  if (index.kind === "call" && index.name === "dyn") return indexFault(index.args[0], typeOf);
  const name = typeOf.get(index)?.name ?? "";
  return ["string", "int", "uint", "double", "bool"].includes(name)
    ? undefined
    : `a constant ${name} cannot be an index`;
}

/** The text of a literal, also inside conversions that keep it. */
function foldedText(expression: Expression | undefined): string | undefined {
  if (expression?.kind === "call" && ["string", "bytes", "dyn"].includes(expression.name))
    return foldedText(expression.args[0]);
  const value = expression?.kind === "literal" ? expression.constant.value : undefined;
  return value instanceof Uint8Array ? new TextDecoder().decode(value) : textOf(expression);
}

function regexFault(text: string | undefined): string | undefined {
  const fault = text === undefined ? undefined : patternFault(text);
  return fault && `${JSON.stringify(text)} is not an RE2 pattern: ${fault}`;
}

/** What is wrong with a call's literal arguments. The server finds these faults along with those of types. */
export function literalFault(call: Call, typeOf: ReadonlyMap<Expression, Type>): string | undefined {
  if (call.name === "format") return formatFault(call, typeOf);
  const text = textOf(call.args[0]);
  if (text === undefined) return undefined;
  const quoted = JSON.stringify(text);
  switch (call.name) {
    case "matches":
      return call.target && regexFault(text);
    case "duration":
      return parseGoDuration(text) === undefined ? `${quoted} is not a duration such as "1h30m"` : undefined;
    case "timestamp":
      return parseTimestamp(text) === undefined ? `${quoted} is not a time such as "2030-01-31T12:00:00Z"` : undefined;
    default:
      return undefined;
  }
}

/** What goes wrong when the server works out a call's constant arguments, as it makes a program. */
export function constantFault(call: Call, typeOf: ReadonlyMap<Expression, Type>): string | undefined {
  if (call.name === "_[_]" || call.name === "_[?_]") return indexFault(call.args[1], typeOf);
  if (call.name === "matches" && !call.target) return regexFault(foldedText(call.args[1]));
  const text = foldedText(call.args[0]);
  if (text === undefined) return undefined;
  const quoted = JSON.stringify(text);
  switch (call.name) {
    case "find":
    case "findAll":
      return regexFault(text);
    case "int":
    case "uint":
      return /^[+-]?\d+$/.test(text) ? undefined : `${quoted} is not a whole number`;
    case "double":
      return parseGoFloat(text) === undefined ? `${quoted} is not a number` : undefined;
    case "bool":
      return parseGoBool(text) === undefined ? `${quoted} is neither true nor false` : undefined;
    default:
      return undefined;
  }
}

function formatFault({ target, args: [values] }: Call, typeOf: ReadonlyMap<Expression, Type>): string | undefined {
  const template = textOf(target);
  if (template === undefined || values?.kind !== "list") return undefined;
  const clauses = [...template.matchAll(/%(?:%|(?:\.\d+)?(.?))/gs)].filter(([clause]) => clause !== "%%");
  if (clauses.length !== values.entries.length) {
    return `the format has ${clauses.length} placeholders for ${values.entries.length} values`;
  }
  for (const [index, { value }] of values.entries.entries()) {
    const [clause = "", letter = ""] = clauses[index] ?? [];
    const allowed = CLAUSE_TYPES[letter];
    if (!allowed) return `${clause} is not a placeholder that format() knows`;
    const types = (letter === "s" ? withParts(value) : [value]).map((part) => typeOf.get(part) ?? DYN);
    const odd = types.find((type) => type !== UNSETTLED && type.name !== "dyn" && !allowed.includes(type.name));
    if (odd) return `${clause} does not take ${odd.name}`;
  }
  return undefined;
}
