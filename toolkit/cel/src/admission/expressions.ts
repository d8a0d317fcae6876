/** Runs the expressions of an admission policy or a webhook on a request. */
import type { Path } from "@kubewright/core-utils";
import type { Environment } from "../compiler/check.js";
import { DYN, type Type } from "../compiler/types.js";
import { RUN_LIMITS } from "../evaluator/prices.js";
import { compile, type Outcome, type Program } from "../evaluator/program.js";
import {
  carry,
  EvaluationError,
  fail,
  type SchemaObject,
  UnknownInput,
  type Value,
  wrongType,
} from "../evaluator/values.js";
import { typeOfVariable } from "../expressions/admission.js";
import { mutation } from "../expressions/environments.js";
import { compileSource } from "../expressions/source.js";
import { fromJson } from "./from-json.js";
import { Reads } from "./reads.js";
import { toJson } from "./to-json.js";

/** Plain JSON, any part of which may be `UNKNOWN`. One that is left out is null. */
export type AdmissionInputs = {
  readonly [Name in "object" | "oldObject" | "params" | "request" | "namespaceObject"]?: unknown;
};

export type AdmissionResult =
  /** `read` is the field of `object` that decided it, where that can be told. */
  | { readonly kind: "value"; readonly value: unknown; readonly read: Path }
  | { readonly kind: "error"; readonly message: string; readonly read: Path }
  /** It hangs on an input that is not known, such as `authorizer`. */
  | { readonly kind: "unknown"; readonly input: string }
  /** A fault on our side, which says nothing of the request. */
  | { readonly kind: "unsupported" }
  /** This and the expressions before it cost more together than the server allows. */
  | { readonly kind: "overBudget" };

export interface EvaluationOptions {
  readonly budget: number;
  /** Messages and audit annotations run without one. */
  readonly lacksAuthorizer?: boolean;
}

/** Expressions that share their inputs, the values of their variables, and a budget. */
export interface AdmissionEvaluation {
  run(source: string): AdmissionResult;
  /** What is left. */
  readonly budget: number;
}

/** What the match conditions may cost together, and what each other list of expressions may. */
export const ADMISSION_BUDGETS: { readonly conditions: number; readonly others: number } = {
  conditions: 2_500_000,
  others: RUN_LIMITS.object,
};

const lazyObject = (field: SchemaObject["field"], entries: SchemaObject["entries"] = wrongType): Value =>
  carry("object", { field, entries, needsNoCounterpart: () => false });

/** Its one field is `requestResource`, and no function on either gives an answer. */
const AUTHORIZER: Value = lazyObject(() => AUTHORIZER);

/** The expressions of one stored object, which a server has compiled before. Each is compiled here at its first run. */
export class AdmissionExpressions {
  readonly #environment: Environment;
  readonly #programs = new Map<string, Program | undefined>();
  readonly #variables = new Map<string, Program | undefined>();
  readonly #reads = new Reads();

  constructor(release: number, variables: readonly { readonly name: string; readonly expression: string }[] = []) {
    const types = new Map<string, Type>();
    const environment = () => ({ ...mutation({ release, hasParams: true, variables: types }), isStored: true });
    for (const { name, expression } of variables) {
      const checked = compileSource(expression, environment(), []);
      this.#variables.set(name, "why" in checked ? undefined : compile(checked, this.#reads));
      types.set(name, "why" in checked ? DYN : typeOfVariable(checked.type));
    }
    this.#environment = environment();
  }

  /** Starts afresh: a variable is worked out when it is first read, and once. */
  on(inputs: AdmissionInputs, { budget, lacksAuthorizer }: EvaluationOptions): AdmissionEvaluation {
    const reads = this.#reads;
    const known = new Map<string, { outcome: Outcome; read: Path | undefined }>();
    const variable = (name: string): Value => {
      let found = known.get(name);
      if (!found) {
        const mark = reads.mark();
        found = { outcome: evaluate(this.#variables.get(name)), read: reads.mark() > mark ? reads.last : undefined };
        known.set(name, found);
      } else if (found.read) reads.add(found.read);
      return valueOfVariable(name, found.outcome);
    };
    const variables = lazyObject(
      (name) => (this.#variables.has(name) ? variable(name) : undefined),
      () => new Map([...this.#variables.keys()].map((name) => [name, variable(name)])),
    );
    const scope: Record<string, Value> = { variables, ...(!lacksAuthorizer && { authorizer: AUTHORIZER }) };
    for (const name of ["object", "oldObject", "params", "request", "namespaceObject"] as const) {
      scope[name] = fromJson(inputs[name], [name], name === "object" ? reads : undefined);
    }
    function evaluate(program: Program | undefined): Outcome {
      if (!program) return { kind: "unsupported", message: "it does not compile" };
      const outcome = program(() => scope, RUN_LIMITS.rule);
      evaluation.budget -= outcome.cost;
      return outcome;
    }
    const evaluation = {
      budget,
      run: (source: string): AdmissionResult => {
        reads.clear();
        const outcome = evaluate(this.#program(source));
        return evaluation.budget < 0 ? { kind: "overBudget" } : resultOf(outcome, reads.last ?? []);
      },
    };
    return evaluation;
  }

  #program(source: string): Program | undefined {
    if (!this.#programs.has(source)) {
      const checked = compileSource(source, this.#environment, []);
      this.#programs.set(source, "why" in checked ? undefined : compile(checked, this.#reads));
    }
    return this.#programs.get(source);
  }
}

const OVER_LIMIT = "it costs more to run than the server allows";

function valueOfVariable(name: string, outcome: Outcome): Value {
  if (outcome.kind === "value") return outcome.value;
  if (outcome.kind === "unknown") throw new UnknownInput(outcome.message);
  if (outcome.kind === "unsupported") throw new Error(outcome.message);
  return fail(`in variables.${name}, ${outcome.kind === "error" ? outcome.message : OVER_LIMIT}`);
}

function resultOf(outcome: Outcome, read: Path): AdmissionResult {
  if (outcome.kind === "overLimit") return { kind: "error", message: OVER_LIMIT, read: [] };
  if (outcome.kind === "unknown") return { kind: "unknown", input: outcome.message };
  if (outcome.kind !== "value") return { ...outcome, read } as AdmissionResult;
  try {
    return { kind: "value", value: toJson(outcome.value), read };
  } catch (error) {
    if (error instanceof UnknownInput) return { kind: "unknown", input: error.message };
    if (error instanceof EvaluationError) return { kind: "error", message: error.message, read: [] };
    throw error;
  }
}
