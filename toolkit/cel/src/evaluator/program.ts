import { CelScalar, celEnv, celFunc, isCelError, isCelList, isCelMap, plan } from "@bufbuild/cel";
import type { Checked } from "../compiler/check.js";
import { type LoopObserver, lower, type Operation } from "./lower.js";
import { cargoOf, EvaluationError, UnknownInput, type Value } from "./values.js";

export type Outcome =
  | { readonly kind: "value"; readonly value: Value }
  /** CEL's own kind of error, such as a missing key. */
  | { readonly kind: "error"; readonly message: string }
  | { readonly kind: "overLimit" }
  /** The result hangs on an input that is not known, which `message` names. */
  | { readonly kind: "unknown"; readonly message: string }
  /** A fault on our side, which says nothing of the object. */
  | { readonly kind: "unsupported"; readonly message: string };

/** Evaluates with the given variables, and stops once the cost passes `limit`. */
export type Program = (
  readVariables: () => Record<string, Value>,
  limit: number,
) => Outcome & { readonly cost: number };

interface Evaluation {
  readonly operations: readonly Operation[];
  readonly limit: number;
  cost: number;
  fault?: unknown;
  unknown?: string;
}

// The evaluator hands functions their arguments alone. Evaluation is synchronous, and nests where a policy reads its variables.
let current: Evaluation;

// Thrown often once the limit is passed, and an error is slow to make.
const OVER_LIMIT = new EvaluationError("over the cost limit");

function sizeOf(value: Value | undefined): number {
  if (typeof value === "string" || value instanceof Uint8Array) return value.length;
  return isCelList(value) || (isCelMap(value) && !cargoOf(value)) ? value.size : 1;
}

function perform(index: Value, ...args: Value[]): Value {
  const operation = current.operations[Number(index)] as Operation;
  current.cost += operation.cost(args, sizeOf);
  if (current.cost > current.limit) throw OVER_LIMIT;
  try {
    return operation.run(...args);
  } catch (error) {
    if (error instanceof UnknownInput) current.unknown ??= error.message;
    else if (!(error instanceof EvaluationError)) current.fault ??= error;
    throw error;
  }
}

const { DYN } = CelScalar;
const environment = celEnv({
  funcs: [1, 2, 3, 4, 5].map((count) => celFunc("@perform", Array(count).fill(DYN), DYN, perform as never)),
});

/** Makes a checked expression ready to run, any number of times. */
export function compile(checked: Checked, loops?: LoopObserver): Program {
  const { tree, operations } = lower(checked, loops);
  const evaluate = plan(environment, tree);
  return (readVariables, limit) => {
    let variables: Record<string, Value>;
    try {
      variables = readVariables();
    } catch (error) {
      if (error instanceof EvaluationError) return { kind: "error", message: error.message, cost: 0 };
      throw error;
    }
    const outer = current;
    current = { operations, limit, cost: 0 };
    const result = evaluate(Object.assign(Object.create(null), variables));
    const { cost, fault, unknown } = current;
    current = outer;
    if (cost > limit) return { kind: "overLimit", cost };
    if (fault !== undefined) return { kind: "unsupported", message: String(fault), cost };
    if (unknown !== undefined && isCelError(result)) return { kind: "unknown", message: unknown, cost };
    return isCelError(result)
      ? { kind: "error", message: result.message, cost }
      : { kind: "value", value: result, cost };
  };
}
