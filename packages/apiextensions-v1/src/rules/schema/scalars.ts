/** What a schema asks of a value by itself, apart from what the value holds. */
import { type IssueReason, isBase64, parseCIDR, parseIP } from "@kubewright/core-utils";
import { matches } from "../../patterns/match.js";
import { parsePattern } from "../../patterns/parse.js";
import type { Schema } from "./walk.js";

export type Problem = readonly [reason: IssueReason, message: string];

/** A problem, none, or "unsure" where the server might find one that this check cannot. */
export type Finding = Problem | "unsure" | undefined;

export function isMap(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function typeOf(value: unknown): string {
  if (typeof value === "bigint") return "number";
  return value === null ? "null" : Array.isArray(value) ? "array" : typeof value;
}

export function typeFinding({ type, format, nullable }: Schema, value: unknown): Finding {
  const found = typeOf(value);
  if (type === undefined) {
    if (format === undefined) return undefined;
    return found === "object" || found === "boolean"
      ? ["FieldValueTypeInvalid", "must have the schema's format"]
      : "unsure";
  }
  if (type === found || (value === null && nullable)) return undefined;
  if (type === "integer" && found === "number") {
    const distance = Math.abs(Number(value) - Math.round(Number(value)));
    if (distance === 0) return undefined;
    // The server allows for rounding.
    if (distance < 2e-9 * Math.abs(Number(value))) return "unsure";
  }
  // Next to any format, the server lets text and lists pass for every type but numbers.
  if (format && type !== "integer" && type !== "number" && (found === "string" || found === "array")) return undefined;
  return ["FieldValueTypeInvalid", `must have the schema's type, not ${found}`];
}

function sameJson(a: unknown, b: unknown): boolean {
  if (typeOf(a) !== typeOf(b)) return false;
  if (typeof a !== "object" || a === null) return String(a) === String(b);
  const [left, right] = [a as Record<string, unknown>, b as Record<string, unknown>];
  const keys = Object.keys(left);
  return keys.length === Object.keys(right).length && keys.every((key) => sameJson(left[key], right[key]));
}

export function enumFinding({ enum: choices = [] }: Schema, value: unknown): Finding {
  if (choices.length === 0) return undefined;
  // The server casts a number to each choice's type: it cuts off a fraction, or takes it for a code point.
  const casts = (choice: unknown): boolean =>
    typeof value === "number" &&
    (choice === Math.trunc(value) ||
      (typeof choice === "string" && [...choice].length === 1 && choice.codePointAt(0) === value));
  if (value !== null && choices.some((choice) => sameJson(choice, value) || casts(choice))) return undefined;
  return ["FieldValueNotSupported", "must be one of the values under enum"];
}

export function textFinding(
  { minLength = 0, maxLength = Infinity, pattern }: Schema,
  text: string,
  release: number,
): Finding {
  const { length } = [...text];
  if (length > maxLength) return ["FieldValueTooLong", "must be no longer than maxLength"];
  if (length < minLength) return ["FieldValueInvalid", "must be no shorter than minLength"];
  if (pattern === undefined) return undefined;
  const parsed = parsePattern(pattern, release);
  const fits = typeof parsed === "string" ? undefined : matches(parsed, text);
  return fits === undefined ? "unsure" : fits ? undefined : ["FieldValueInvalid", "must match the schema's pattern"];
}

const leadingZeros = { leadingZeros: true };

/** What text in each format has at the least. `@kubewright/crd` has the whole of each. */
const outlines = new Map<string, (text: string) => unknown>(
  Object.entries({
    byte: isBase64,
    cidr: (text: string) => parseCIDR(text, leadingZeros),
    date: (text: string) => /^\d{4}-\d\d-\d\d$/.test(text),
    datetime: (text: string) => /^\d{4}-\d\d-\d\dt\d\d:\d\d:\d\d/i.test(text),
    duration: (text: string) => /\d/.test(text),
    email: (text: string) => text.includes("@"),
    ipv4: (text: string) => text.includes(".") && parseIP(text, leadingZeros),
    ipv6: (text: string) => text.includes(":") && parseIP(text, leadingZeros),
    uri: (text: string) => /^(?:\/|\*$|[a-z][a-z\d+.-]*:)/i.test(text),
    uuid: (text: string) => /^[\da-f]{32}$/i.test(text.replaceAll("-", "")),
  }),
);

export function formatFinding({ format }: Schema, text: string): Finding {
  if (format === undefined) return undefined;
  const outline = outlines.get(format.replaceAll("-", ""));
  return !outline || outline(text) ? "unsure" : ["FieldValueTypeInvalid", "must have the schema's format"];
}

export function numberFindings(schema: Schema, value: number): Finding[] {
  const isWhole = Number.isInteger(value);
  // Against a whole number, the server cuts the fraction off each bound.
  const bound = (limit: number): number => (isWhole ? Math.trunc(limit) : limit);
  const { minimum = -Infinity, maximum = Infinity, multipleOf } = schema;
  if (Math.abs(value) > Number.MAX_SAFE_INTEGER) return ["unsure"];
  const unless = (holds: boolean, message: string): Finding => (holds ? undefined : ["FieldValueInvalid", message]);
  const isMultiple = (step: number): boolean =>
    step > 0 &&
    (isWhole ? value % step === 0 : Math.abs(value / step - Math.round(value / step)) <= 2e-9 * Math.abs(value / step));
  return [
    schema.exclusiveMinimum
      ? unless(value > bound(minimum), "must be more than the schema's minimum")
      : unless(value >= bound(minimum), "must be at least the schema's minimum"),
    schema.exclusiveMaximum
      ? unless(value < bound(maximum), "must be less than the schema's maximum")
      : unless(value <= bound(maximum), "must be at most the schema's maximum"),
    unless(multipleOf === undefined || isMultiple(bound(multipleOf)), "must be a multiple of multipleOf"),
    schema.format === undefined ? undefined : "unsure",
  ];
}
