import { type FeatureGates, isOff, turnedOnIn } from "../feature-gates/state.js";
import { formatPath, type Issue, limits, quote } from "../issue.js";
import { nearest } from "../nearest.js";
import { describeAbsence, inRange } from "../release.js";
import type { FeatureGate, Field, StructShape } from "../shape.js";

/** What decoding reports, less the place. */
export type Problem = Pick<Issue, "code" | "reason" | "message">;

function describeType(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  if (value === null || value === undefined) return "nothing";
  if (typeof value === "bigint") return "a number";
  if (typeof value !== "object") return `a ${typeof value}`;
  const tag = Object.prototype.toString.call(value).slice(8, -1);
  return tag === "Object" ? "an object" : `a ${tag}`;
}

/** `show` is off wherever the value might be a secret. */
export function wrongValue(wanted: string, value: unknown, show: boolean): Problem {
  const isScalar = typeof value === "number" || typeof value === "boolean" || typeof value === "bigint";
  if (wanted === "a string" && isScalar) {
    return {
      reason: "FieldValueTypeInvalid",
      message: `must be a string, not ${describeType(value)}: put it in quotes`,
    };
  }
  if (!isScalar && typeof value !== "string") {
    return { reason: "FieldValueTypeInvalid", message: `must be ${wanted}, not ${describeType(value)}` };
  }
  const found = show ? `; found ${typeof value === "string" ? "the string " : ""}${quote(value)}` : "";
  return { reason: "FieldValueTypeInvalid", message: `must be ${wanted}${found}` };
}

export function unknownField(name: string, shape: StructShape, release: number): Problem {
  const fields = shape.fields();
  const field = fields.get(name);
  if (field) return { reason: "FieldValueForbidden", message: `this field ${describeAbsence(release, field)}` };
  const known = fieldNames(shape, release);
  const guess = nearest(name, known);
  const advice = guess === undefined ? listed(known) : `; did you mean ${quote(guess)}?`;
  return { reason: "FieldValueForbidden", message: `${shape.name} has no field ${quote(name)}${advice}` };
}

function fieldNames(shape: StructShape, release: number): string[] {
  return [...shape.fields()].filter(([, field]) => inRange(release, field)).map(([name]) => name);
}

function listed(names: readonly string[]): string {
  return names.length > 0 && names.length <= 12 ? `; its fields are ${names.join(", ")}` : "";
}

export function resemblesField(name: string, shape: StructShape): boolean {
  return nearest(name, shape.fields().keys()) !== undefined;
}

/** An unknown field that is told by its position alone. */
export function hiddenField(position: number, shape: StructShape, release: number): Problem {
  const subject = `key number ${position} (hidden, as it may be part of a secret value)`;
  const message = `${subject} is not a field of ${shape.name}${listed(fieldNames(shape, release))}`;
  return { reason: "FieldValueForbidden", message };
}

export function dropped({ reason, message }: Problem): Problem {
  return { code: "object/dropped-field", reason, message: `is silently dropped: ${message}` };
}

export function isGatedOff({ gate }: Field, release: number, gates?: FeatureGates): boolean {
  return gate !== undefined && isOff(gate, release, gates);
}

export function droppedField(gate: FeatureGate, release: number, what = "this field"): Problem {
  const onSince = turnedOnIn(gate, release);
  const later = onSince === undefined ? "" : `; it is on by default from 1.${onSince}`;
  return {
    code: "feature-gate/dropped-field",
    reason: "FieldValueForbidden",
    message: `Kubernetes 1.${release} drops ${what} unless the feature gate ${gate.name} is on${later}`,
  };
}

export const missingListKey: Problem = {
  reason: "FieldValueRequired",
  message: "is required, also in a patch: it says which item of the list is meant",
};

export const tooDeep: Problem = {
  reason: "FieldValueInvalid",
  message: /* @__PURE__ */ (() => `is nested more than ${limits.nesting} levels deep, or contains itself`)(),
};

/** Labels and annotations are reported as a whole, as they are by the rules on metadata. */
export function fieldOf(path: readonly (string | number)[]): string {
  const isLabel = path[0] === "metadata" && (path[1] === "labels" || path[1] === "annotations");
  return formatPath(isLabel ? path.slice(0, 2) : path);
}
