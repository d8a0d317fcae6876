/** Runs a schema's `x-kubernetes-validations` on a value. */

import {
  compile,
  computedMessage,
  type Outcome,
  optional,
  type Program,
  RUN_LIMITS,
} from "@kubewright/cel/shared/evaluator";
import type { IssueReason, Place } from "@kubewright/core-utils";
import { hidesValues, ratcheted, warn, withCode } from "@kubewright/core-utils/rules";
import { isRatcheted, previousField, previousItems } from "../rules/ratcheting.js";
import { doubtIfPartial, NO_FIELD } from "../rules/values.js";
import { eachChild } from "../rules/walk.js";
import { hasRules, perSchema, type Schema, type ValidationRule } from "../schema.js";
import { followFieldPath } from "./field-path.js";
import { fromJson } from "./from-json.js";
import { compileRule } from "./rule-compiler.js";
import { visibleSchema } from "./schema-types.js";

interface Prepared {
  readonly rule: ValidationRule;
  /** The rule on one line, for messages. */
  readonly source: string;
  /** A string says why there is no program. */
  readonly program: Program | string;
  readonly message: Program | undefined;
  readonly readsOldSelf: boolean;
}

interface Subject {
  readonly schema: Schema;
  readonly value: unknown;
  readonly previous: unknown;
  readonly at: Place;
  /** The update leaves the value unchanged. */
  readonly isUnchanged: boolean;
}

const REASONS: readonly IssueReason[] = ["FieldValueForbidden", "FieldValueRequired", "FieldValueDuplicate"];

// A server keeps running the rules that it has stored, so every function is there whatever the release.
const preparedRules = perSchema((schema) =>
  (schema["x-kubernetes-validations"] ?? []).map((rule): Prepared => {
    const source = rule.rule.trim().replace(/\s+/g, " ");
    const checked = compileRule(schema, rule, "rule");
    if ("why" in checked) return { rule, source, program: checked.why, message: undefined, readsOldSelf: false };
    const message = rule.messageExpression ? compileRule(schema, rule, "messageExpression") : undefined;
    return {
      rule,
      source,
      program: compile(checked),
      message: message && !("why" in message) ? compile(message) : undefined,
      readsOldSelf: checked.reads.has("oldSelf"),
    };
  }),
);

/** `isDefault` says that the value is a schema's `default`, for which no fault and no broken rule is excused. */
export function evaluateRules(schema: Schema, value: unknown, previous: unknown, at: Place, isDefault = false): void {
  withCode(at, "object/cel", () =>
    new Evaluation(isDefault).visit({ schema, value, previous, at, isUnchanged: false }),
  );
}

class Evaluation {
  readonly #isDefault: boolean;
  #budget: number = RUN_LIMITS.object;

  constructor(isDefault: boolean) {
    this.#isDefault = isDefault;
  }

  visit({ schema, value, previous, at, isUnchanged: isInsideUnchanged }: Subject): void {
    if (value === null || value === undefined || !hasRules(schema)) return;
    const isUnchanged = isInsideUnchanged || (!this.#isDefault && isRatcheted(schema, value, previous, at));
    for (const prepared of preparedRules(schema)) {
      if (this.#budget >= 0) at.separately(() => this.#apply(prepared, { schema, value, previous, at, isUnchanged }));
    }
    const before = previousItems(schema, previous);
    eachChild(schema, value, at, (child, member, place, key) => {
      const earlier = typeof key === "number" ? before(member) : previousField(previous, key);
      this.visit({ schema: child, value: member, previous: earlier, at: place, isUnchanged });
    });
  }

  #apply({ rule, source, program, message, readsOldSelf }: Prepared, subject: Subject): void {
    const { schema, previous, at, isUnchanged } = subject;
    const place = at.called((field) => field || NO_FIELD);
    if (typeof program === "string") {
      if (this.#isDefault) place.invalid(`the rule "${source}" was not checked: ${program}`);
      else warnUnchecked(place, source, program);
      return;
    }
    // A patch may be applied to any object, or to none.
    if (readsOldSelf && (at.partial || ((previous ?? null) === null && !rule.optionalOldSelf))) return;

    const outcome = this.#run(program, rule, subject);
    if (outcome.kind === "value" && outcome.value === true) return;
    if (outcome.kind === "unsupported") {
      warnUnchecked(place, source, hidesValues(at) ? "it failed to run" : outcome.message);
    } else if (outcome.kind === "overLimit") {
      place.invalid(`the rule "${source}" costs more to run than the server allows, so no further rule was checked`);
    } else if (outcome.kind === "error") {
      place.invalid(`the rule "${source}" cannot be applied${hidesValues(at) ? "" : `: ${outcome.message}`}`);
    } else {
      const computed = message && !hidesValues(at) ? messageOf(this.#run(message, rule, subject)) : undefined;
      const text = computed ?? (rule.message?.trim() || `must satisfy the rule "${source}"`);
      const reason = REASONS.find((known) => known === rule.reason) ?? "FieldValueInvalid";
      const pointed = rule.fieldPath ? followFieldPath(rule.fieldPath, visibleSchema(schema), at) : at;
      const target = pointed === at ? place : pointed;
      if (isUnchanged && !readsOldSelf) ratcheted(target, (excused) => excused.report(reason, text));
      else target.report(reason, text);
    }
  }

  #run(program: Program, rule: ValidationRule, { schema, value, previous, at }: Subject): Outcome {
    const read = (json: unknown) => fromJson(json, schema, () => doubtIfPartial(at));
    const variables = () => {
      const old = previous === undefined || previous === null ? undefined : read(previous);
      const oldSelf = rule.optionalOldSelf ? optional(old) : old;
      return { self: read(value), ...(oldSelf !== undefined && { oldSelf }) };
    };
    const outcome = program(variables, Math.min(RUN_LIMITS.rule, this.#budget));
    this.#budget = outcome.kind === "overLimit" ? -1 : this.#budget - outcome.cost;
    return outcome;
  }
}

function warnUnchecked(at: Place, source: string, why: string): void {
  warn(at, "custom-resource/rule-not-checked", `the rule "${source}" was not checked: ${why}`);
}

function messageOf(outcome: Outcome): string | undefined {
  return outcome.kind === "value" ? computedMessage(outcome.value) : undefined;
}
