import { type IssueReason, UNKNOWN } from "@kubewright/core-utils";
import { hidesValues, isObject, type Place, ratcheted } from "@kubewright/core-utils/rules";
import { type Checked, check, describeCompileError, type Environment } from "../compiler/check.js";
import { resultFault } from "../compiler/types.js";
import { CompileError } from "../syntax/syntax.js";

export interface Found {
  readonly value: unknown;
  readonly at: Place;
}

/** Visits the values at a dotted path, where `*` stands for each item of a list. An unknown one hides no other. */
export function eachAt({ value, at }: Found, path: string, visit: (found: Found) => void): void {
  if (value === undefined || value === null) return;
  const [step = "", ...others] = path.split(".");
  const enter = (read: () => Found) => at.separately(() => eachAt(read(), others.join("."), visit));
  if (path === "") visit({ value, at });
  else if (step !== "*" && isObject(value)) enter(() => ({ value: value[step], at: at.field(step) }));
  else if (step === "*" && Array.isArray(value)) {
    for (const index of value.keys()) enter(() => ({ value: value[index], at: at.index(index) }));
  }
}

/** The values at such a path, with `undefined` for each item that has none, and `UNKNOWN` for what hides some. */
export function valuesAt(value: unknown, path: string): unknown[] {
  if (path === "" || value === UNKNOWN) return [value ?? undefined];
  const [step = "", ...others] = path.split(".");
  const members = step !== "*" ? [isObject(value) ? value[step] : undefined] : Array.isArray(value) ? value : [];
  return members.flatMap((member) => valuesAt(member, others.join(".")));
}

/** Why an expression does not compile. */
export interface Refusal {
  readonly why: string;
  readonly reason: IssueReason;
}

/** Checks an expression and the type of its result, which may be any if `results` is empty. */
export function compileSource(source: string, environment: Environment, results: readonly string[]): Checked | Refusal {
  const checked = check(source, environment);
  if (checked instanceof CompileError)
    return { why: describeCompileError(checked, source), reason: "FieldValueInvalid" };
  const why = results.length > 0 ? resultFault(checked.type, ...results) : undefined;
  if (why) return { why, reason: "FieldValueInvalid" };
  const { programError } = checked;
  return programError ? { why: describeCompileError(programError, source), reason: "InternalError" } : checked;
}

/**
 * Compiles as for a new expression, and reports why that fails. One that the stored object has too gets a second
 * chance, with what the release allows in stored expressions.
 */
export function compileRatcheting(
  at: Place,
  isStored: boolean,
  compile: (isStored: boolean) => Checked | Refusal,
): Checked | undefined {
  const refuse = (place: Place, { why, reason }: Refusal) =>
    place.report(reason, `does not compile${hidesValues(place) ? "" : `: ${why}`}`);
  const asNew = compile(false);
  if (!("why" in asNew)) return asNew;
  const asStored = isStored ? compile(true) : asNew;
  if ("why" in asStored) {
    refuse(at, asStored);
    return undefined;
  }
  ratcheted(at, (place) => refuse(place, asNew));
  return asStored;
}

/** The text of an expression. One that is blank is left to the kind's own rules. */
export function sourceOf(value: unknown): string | undefined {
  return (typeof value === "string" && value.trim()) || undefined;
}
