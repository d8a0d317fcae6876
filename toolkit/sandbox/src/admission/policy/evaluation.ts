/** Runs the expressions of one policy or webhook on one request. Only this file loads the evaluator. */
import type { MatchCondition, Variable } from "@kubewright/admissionregistration-v1";
import {
  ADMISSION_BUDGETS,
  type AdmissionEvaluation,
  AdmissionExpressions,
  type AdmissionInputs,
  type AdmissionResult,
  computedMessage,
} from "@kubewright/cel/shared/admission";
import { type Path, UNKNOWN } from "@kubewright/core-utils";
import { valueAt } from "@kubewright/core-utils/rules";
import { mapFields } from "@kubewright/merge/shared";
import { type ApiObject, withMetadata } from "../../object.js";
import type { Resource } from "../../resources/resource.js";
import type { Unknown } from "../../types.js";
import type { AdmissionRequest } from "../plugin.js";
import { unknownIn } from "../unknowns.js";
import { inputsOf, namespaceOf } from "./request.js";

/** Why an expression gave no value. */
export type Trouble =
  /** It is the policy's fault or the object's, and `failurePolicy` says what follows. */
  | { readonly kind: "failure"; readonly message: string; readonly path: Path; readonly isOverBudget?: boolean }
  | { readonly kind: "unknown"; readonly unknown: Unknown };

export type Result = { readonly kind: "value"; readonly value: unknown; readonly path: Path } | Trouble;

export interface Runner {
  /** `subject` names the expression in a message. */
  run(expression: string, subject: string): Result;
  budgetLeft(): number;
}

/** Whether it has used up the budget that it shares with others, so that none of them counts. */
export function isOverBudget(result: Result): result is Trouble & { readonly isOverBudget: true } {
  return result.kind === "failure" && result.isOverBudget === true;
}

/** A stored object never changes, so what is compiled for it holds for as long as it is there. */
const compiled = new WeakMap<ApiObject, AdmissionExpressions>();

const isSecret = (object: unknown): object is ApiObject =>
  valueAt(object, ["kind"]) === "Secret" && valueAt(object, ["apiVersion"]) === "v1";

/** Tools keep a copy of the whole Secret in an annotation, so those go too. */
function withoutValues(object: unknown): unknown {
  if (!isSecret(object)) return object;
  const hidden = (map: unknown) => (map ? mapFields(map as Record<string, unknown>, () => UNKNOWN) : undefined);
  const secret = { ...object, data: hidden(object.data), stringData: hidden(object.stringData) };
  return withMetadata(secret, { annotations: hidden(object.metadata.annotations) as never });
}

export class Evaluation {
  /** Whether what is worked out from the inputs could give away a Secret. */
  readonly hidesValues: boolean;
  readonly #owner: ApiObject;
  readonly #expressions: AdmissionExpressions;
  readonly #inputs: AdmissionInputs;

  /** `owner` is the stored policy or webhook configuration. */
  constructor(request: AdmissionRequest, owner: ApiObject, resource: Resource, params?: ApiObject) {
    const variables = valueAt(owner, ["spec", "variables"]) as Variable[] | undefined;
    this.#owner = owner;
    this.#expressions = compiled.get(owner) ?? new AdmissionExpressions(request.server.release, variables);
    compiled.set(owner, this.#expressions);
    this.#inputs = { ...inputsOf(request, resource), params, namespaceObject: namespaceOf(request) };
    this.hidesValues = Object.values(this.#inputs).some(isSecret);
  }

  /** Within their budget, one that is false decides, whatever became of the others. They see no `namespaceObject`. */
  meets(conditions: readonly MatchCondition[] = []): boolean | Trouble {
    const { run } = this.#runner({ ...this.#inputs, namespaceObject: undefined }, ADMISSION_BUDGETS.conditions);
    const troubles: Trouble[] = [];
    let isLeftOut = false;
    for (const { name, expression } of conditions) {
      const result = run(expression, `the match condition "${name}"`);
      if (isOverBudget(result)) return result;
      if (result.kind !== "value") troubles.push(result);
      else if (result.value === false) isLeftOut = true;
    }
    return !isLeftOut && (troubles.find(({ kind }) => kind === "unknown") ?? troubles[0] ?? true);
  }

  /** Starts a list of expressions that share their variables and a budget. */
  start(lacksAuthorizer = false, budget: number = ADMISSION_BUDGETS.others): Runner {
    return this.#runner(this.#inputs, budget, lacksAuthorizer);
  }

  /** Undefined unless it gives one line of text, and that without reading the values of a Secret. */
  message(expression: string): string | undefined {
    const inputs = mapFields(this.#inputs, withoutValues);
    const result = this.#runner(inputs, ADMISSION_BUDGETS.others, true).run(expression, "the message");
    return result.kind === "value" ? computedMessage(result.value) : undefined;
  }

  /** `what` completes a sentence that starts with the policy's name. */
  unknown(what: string): Trouble {
    return { kind: "unknown", unknown: unknownIn(this.#owner, what) };
  }

  #runner(inputs: AdmissionInputs, budget: number, lacksAuthorizer = false): Runner {
    let evaluation: AdmissionEvaluation | undefined;
    return {
      run: (expression, subject) => {
        evaluation ??= this.#expressions.on(inputs, { budget, lacksAuthorizer });
        return this.#told(evaluation.run(expression), subject);
      },
      budgetLeft: () => evaluation?.budget ?? budget,
    };
  }

  /** A key that was looked for may itself have been worked out from a Secret, unless the object has it. */
  #shown(path: Path): Path {
    if (!this.hidesValues || valueAt(this.#inputs.object, path) !== undefined) return path;
    return path.slice(0, -1);
  }

  #told(result: AdmissionResult, subject: string): Result {
    switch (result.kind) {
      case "value":
        return { kind: "value", value: result.value, path: this.#shown(result.read) };
      case "error": {
        const why = this.hidesValues ? "" : `: ${result.message}`;
        return { kind: "failure", message: `${subject} cannot be worked out${why}`, path: this.#shown(result.read) };
      }
      case "overBudget": {
        const message = "its expressions together cost more to run than the server allows";
        return { kind: "failure", message, path: [], isOverBudget: true };
      }
      case "unknown":
        return this.unknown(`reads ${/^[^.[]+(?:\.\w+)?/.exec(result.input)?.[0]}, which is not known offline`);
      case "unsupported":
        return this.unknown("has an expression that Kubewright cannot run");
    }
  }
}
