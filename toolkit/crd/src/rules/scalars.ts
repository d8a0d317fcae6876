import { compilePattern, fingerprint } from "@kubewright/cel/shared/formats";
import { type IssueReason, nearest, type Place, quote } from "@kubewright/core-utils";
import { hidesValues, isObject, warn } from "@kubewright/core-utils/rules";
import { stringFormat } from "../formats/string-formats.js";
import { isInt64 } from "../json.js";
import { perSchema, type Schema } from "../schema.js";

export type Fault = readonly [reason: IssueReason, message: string];

const WANTED: Readonly<Record<string, string>> = {
  string: "a string",
  integer: "a whole number",
  number: "a number",
  boolean: "true or false",
  array: "a list",
  object: "an object",
};

/** The server's test for a whole number. It allows for rounding, but only just above a positive one. */
function isNearlyWhole(value: number): boolean {
  const whole = Math.trunc(value);
  return Math.abs(value) < 2 ** 53 && (value === whole || (whole > 0 && (value - whole) / (value + whole) < 1e-9));
}

function hasType(type: string, value: unknown): boolean {
  switch (type) {
    case "integer":
      return isInt64(value) || (typeof value === "number" && isNearlyWhole(value));
    case "number":
      return typeof value === "number" || typeof value === "bigint";
    case "array":
      return Array.isArray(value);
    case "object":
      return isObject(value);
    default:
      return typeof value === type;
  }
}

function describeFound(value: unknown): string {
  if (value === null) return "null";
  if (typeof value === "object") return Array.isArray(value) ? "a list" : "an object";
  if (typeof value === "number" && !isInt64(value)) return Number.isInteger(value) ? "one past 64 bits" : "a fraction";
  return typeof value === "bigint" ? "a number" : `a ${typeof value}`;
}

export function typeFault(schema: Schema, value: unknown, release: number): Fault | undefined {
  const types = schema["x-kubernetes-int-or-string"] ? ["integer", "string"] : schema.type ? [schema.type] : [];
  if (value === null ? schema.nullable : types.some((type) => hasType(type, value))) return undefined;
  // A format that the server knows lets a list pass for anything but a number, and by itself asks for a string.
  const format = stringFormat(schema.format, release);
  if (format && Array.isArray(value) && !types.includes("integer") && !types.includes("number")) return undefined;
  if (types.length === 0) {
    const fits = !format || value === null || typeof value === "string";
    return fits ? undefined : ["FieldValueTypeInvalid", `must be ${format.wanted}`];
  }
  const advice = schema.type === "string" && typeof value !== "object" ? ": put it in quotes" : "";
  const wanted = types.map((type) => WANTED[type] ?? quote(type)).join(" or ");
  return ["FieldValueTypeInvalid", `must be ${wanted}, not ${describeFound(value)}${advice}`];
}

const choicesOf = perSchema((schema) => new Set(schema.enum?.map(fingerprint)));

export function enumFault(schema: Schema, value: unknown, at: Place): Fault | undefined {
  if (!schema.enum?.length) return undefined;
  const choices = choicesOf(schema);
  // Null is never among the choices, and a fraction is cut off before it is compared with a whole number.
  if (value !== null && choices.has(fingerprint(value))) return undefined;
  if (typeof value === "number" && choices.has(fingerprint(Math.trunc(value)))) return undefined;
  const words = schema.enum.filter((choice) => typeof choice === "string");
  const guess = typeof value === "string" && choices.size > 1 && !hidesValues(at) ? nearest(value, words) : undefined;
  const listed = [...choices].filter((choice) => choice !== "null").join(", ");
  const hint = guess === undefined ? "" : ` (did you mean ${quote(guess)}?)`;
  return ["FieldValueNotSupported", `must be ${choices.size > 1 ? "one of " : ""}${listed}${hint}`];
}

function countCharacters(text: string): number {
  return /[\ud800-\udbff]/.test(text) ? [...text].length : text.length;
}

/** The first of length and pattern that a string breaks. The server reports no more than that. */
export function textFault({ minLength, maxLength, pattern }: Schema, text: string, at: Place): Fault | undefined {
  const length = (minLength ?? maxLength) === undefined ? 0 : countCharacters(text);
  if (maxLength !== undefined && length > maxLength) {
    return ["FieldValueTooLong", `must be at most ${count(maxLength, "character")} long, not ${length}`];
  }
  if (minLength !== undefined && length < minLength) {
    return ["FieldValueInvalid", `must be at least ${count(minLength, "character")} long`];
  }
  if (!pattern) return undefined;
  const compiled = compilePattern(pattern);
  if (!(compiled instanceof Error))
    return compiled.test(text) ? undefined : ["FieldValueInvalid", `must match ${pattern}`];
  warn(
    at,
    "custom-resource/pattern-not-checked",
    `was not checked against the pattern ${pattern}: ${compiled.message}`,
  );
  return undefined;
}

export function formatFault(schema: Schema, text: string, at: Place): Fault | undefined {
  const format = stringFormat(schema.format, at.release);
  if (!format || format.test(text)) return undefined;
  const found = schema.format === "byte" || hidesValues(at) ? "" : `; found ${quote(text)}`;
  return ["FieldValueTypeInvalid", `must be ${format.wanted}${found}`];
}

export function numberFaults(schema: Schema, value: number | bigint): Fault[] {
  // Against a whole number, the server cuts the fraction off each bound.
  const bound = (limit: number | undefined) =>
    isInt64(value) && typeof limit === "number" ? Math.trunc(limit) : limit;
  const [minimum, maximum, step] = [bound(schema.minimum), bound(schema.maximum), bound(schema.multipleOf)];
  const messages: string[] = [];
  if (minimum !== undefined && (schema.exclusiveMinimum ? value <= minimum : value < minimum)) {
    messages.push(`must be ${schema.exclusiveMinimum ? "more than" : "at least"} ${minimum}`);
  }
  if (maximum !== undefined && (schema.exclusiveMaximum ? value >= maximum : value > maximum)) {
    messages.push(`must be ${schema.exclusiveMaximum ? "less than" : "at most"} ${maximum}`);
  }
  if (step !== undefined && !isMultiple(value, step)) {
    const cut =
      step === schema.multipleOf ? "" : `, which is what the server makes of ${schema.multipleOf} for a whole number`;
    messages.push(`must be a multiple of ${step}${cut}`);
  }
  return messages.map((message) => ["FieldValueInvalid", message]);
}

function isMultiple(value: number | bigint, step: number): boolean {
  if (step <= 0) return false;
  if (isInt64(value)) return BigInt(value) % BigInt(step) === 0n;
  return isNearlyWhole(step < 1 ? (1 / step) * Number(value) : Number(value) / step);
}

/** Servers up to 1.35 store such a number, which the controller then fails to read. */
export function rangeWarning({ type, format }: Schema, value: number | bigint): string | undefined {
  const isOutside =
    (type === "integer" && format === "int32" && (value < -(2 ** 31) || value >= 2 ** 31)) ||
    (type === "number" && format === "float" && !Number.isFinite(Math.fround(Number(value))));
  return isOutside ? `does not fit the format ${format}, which Kubernetes enforces from 1.36` : undefined;
}

export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${amount} ${amount === 1 ? noun : plural}`;
}
