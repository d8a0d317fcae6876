import { type CelFunc, celEnv, isCelError } from "@bufbuild/cel";
import { strings } from "@bufbuild/cel/ext";
import { fail, type Value, wrongType } from "./values.js";

const { funcs } = celEnv({ funcs: strings as CelFunc[] });

/** Calls one of the evaluator's own functions: arithmetic, comparisons, conversions, times and formatting. */
export function callStandard(name: string, args: Value[], isMethod = false): Value {
  const overloads = funcs.find(name);
  const result = isMethod ? overloads?.call(0, args[0], args.slice(1)) : overloads?.call(0, undefined, args);
  if (result === undefined) return wrongType();
  return isCelError(result) ? fail(result.message) : result;
}
