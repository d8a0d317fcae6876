import type { Place } from "@kubewright/core-utils";
import { isObject } from "@kubewright/core-utils/rules";
import { type Checked, check, describeCompileError, type Environment } from "../compiler/check.js";
import { resultFault } from "../compiler/types.js";
import { CompileError } from "../syntax/syntax.js";

export interface Found {
  readonly value: unknown;
  readonly at: Place;
}

/** The values at a dotted path, where `*` stands for each item of a list. */
export function find({ value, at }: Found, path: string): Found[] {
  if (value === undefined || value === null) return [];
  if (path === "") return [{ value, at }];
  const [step = "", ...others] = path.split(".");
  const rest = others.join(".");
  if (step !== "*") return isObject(value) ? find({ value: value[step], at: at.field(step) }, rest) : [];
  return Array.isArray(value) ? value.flatMap((item, index) => find({ value: item, at: at.index(index) }, rest)) : [];
}

/** Compiles an expression and reports why it fails. One that is blank is left to the kind's own rules. */
export function compileFound(
  { value, at }: Found,
  environment: Environment,
  ...results: string[]
): Checked | undefined {
  if (typeof value !== "string" || value.trim() === "") return undefined;
  const source = value.trim();
  const checked = check(source, environment);
  if (checked instanceof CompileError) {
    at.invalid(`does not compile: ${describeCompileError(checked, source)}`);
    return undefined;
  }
  const fault = results.length > 0 ? resultFault(checked.type, ...results) : undefined;
  if (fault) at.invalid(fault);
  return fault ? undefined : checked;
}
