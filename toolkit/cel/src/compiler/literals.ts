import { parseGoBool } from "../formats/bool.js";
import { parseGoDuration } from "../formats/duration.js";
import { parseGoFloat } from "../formats/float.js";
import { patternFault } from "../formats/pattern.js";
import { parseTimestamp } from "../formats/time.js";
import type { Call, Expression } from "../syntax/syntax.js";
import { fitsAnywhere, type Type } from "./types.js";

/** The types that each clause of `"…".format([…])` takes. `%s` takes any. */
const CLAUSE_TYPES: Readonly<Record<string, readonly string[]>> = {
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

/** What is wrong with a call's literal arguments. The server finds these faults when it compiles. */
export function literalFault(call: Call, typeOf: ReadonlyMap<Expression, Type>): string | undefined {
  if (call.name === "format") return formatFault(call, typeOf);
  const text = textOf(call.args[call.name === "matches" && !call.target ? 1 : 0]);
  if (text === undefined) return undefined;
  const quoted = JSON.stringify(text);
  switch (call.name) {
    case "matches":
    case "find":
    case "findAll": {
      const fault = patternFault(text);
      return fault && `${quoted} is not an RE2 pattern: ${fault}`;
    }
    case "duration":
      return parseGoDuration(text) === undefined ? `${quoted} is not a duration such as "1h30m"` : undefined;
    case "timestamp":
      return parseTimestamp(text) === undefined ? `${quoted} is not a time such as "2030-01-31T12:00:00Z"` : undefined;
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
    const type = typeOf.get(value);
    if (letter === "s") continue;
    const allowed = CLAUSE_TYPES[letter];
    if (!allowed) return `${clause} is not a placeholder that format() knows`;
    if (type && !fitsAnywhere(type) && !allowed.includes(type.name)) return `${clause} does not take ${type.name}`;
  }
  return undefined;
}
