/** Compiles the rules in a CustomResourceDefinition's schema, and weighs what they may cost. */

import { estimateCost } from "@kubewright/cel/shared/compiler";
import type { Place } from "@kubewright/core-utils";
import { compileRule } from "../cel/rule-compiler.js";
import { mostThatFit, typeOfSchema } from "../cel/schema-types.js";
import { asResource, childrenOf, hasRules, type Schema, type ValidationRule, valuesOf } from "../schema.js";

const LIMITS = { expression: 10_000_000, schema: 100_000_000 };
const ADVICE = "set maxItems, maxProperties or maxLength on what it reads, or simplify it";

interface Node {
  readonly schema: Schema;
  readonly at: Place;
  /** How many values one object can have here; undefined when some list or map above has no bound. */
  readonly instances: number | undefined;
  /** The node is inside a list whose items have no identity, so an update cannot tell what each one was. */
  readonly lacksHistory: boolean;
}

interface Expense {
  readonly at: Place;
  readonly cost: number;
}

export function placeOfChild(at: Place, child: { field: string; path: string[] }): Place {
  return at.inside(...child.path).called((field) => field + child.field);
}

/** `isRefused` tells whether a node, or one below it, already has a fault. The server compiles no rule on such a node. */
export function checkSchemaRules(root: Schema, top: Place, isRefused: (at: Place) => boolean): void {
  const expenses: Expense[] = [];

  const visit = (node: Node): void => {
    const { schema, at, instances } = node;
    if (!hasRules(schema)) return;
    const rules = schema["x-kubernetes-validations"] ?? [];
    const place = at.field("x-kubernetes-validations");
    if (rules.length > 0 && !isRefused(at)) {
      if (!typeOfSchema(schema))
        place.report("InternalError", "needs a schema with a type, here and for any items or values");
      else expenses.push(...rules.flatMap((rule, index) => checkRule(rule, node, place.index(index))));
    }
    const most = schema.type === "array" ? schema.maxItems : valuesOf(schema) ? schema.maxProperties : 1;
    for (const child of childrenOf(schema)) {
      visit({
        schema: child.schema,
        at: placeOfChild(at, child),
        instances: instances === undefined || most === undefined ? undefined : instances * Math.max(most, 0),
        lacksHistory:
          node.lacksHistory || (child.schema === schema.items && schema["x-kubernetes-list-type"] !== "map"),
      });
    }
  };
  visit({ schema: asResource(root), at: top, instances: 1, lacksHistory: false });

  for (const { at, cost } of expenses) {
    if (cost > LIMITS.expression) at.forbidden(`may cost more to run than the server allows; ${ADVICE}`);
  }
  if (expenses.reduce((total, { cost }) => total + cost, 0) <= LIMITS.schema) return;
  top.forbidden("has rules that together may cost more to run than the server allows");
  for (const { at, cost } of expenses.sort((a, b) => b.cost - a.cost).slice(0, 4)) {
    if (cost >= LIMITS.schema / 100 && cost <= LIMITS.expression)
      at.forbidden(`is among the costliest rules; ${ADVICE}`);
  }
}

function checkRule(rule: ValidationRule, { schema, instances, lacksHistory }: Node, at: Place): Expense[] {
  if (rule.rule.trim() === "") return [];
  const { release } = at;
  const checked = compileRule(schema, rule, "rule", release);
  const readsOldSelf = typeof checked === "object" && checked.reads.has("oldSelf");
  if (rule.optionalOldSelf !== undefined && !readsOldSelf) {
    at.field("optionalOldSelf").invalid("may be set only on a rule that compiles and reads oldSelf");
  }
  if (typeof checked === "string") {
    at.field("rule").invalid(`does not compile: ${checked}`);
    return [];
  }
  if (readsOldSelf && lacksHistory) {
    at.field("rule").invalid('can read oldSelf inside a list only if that list has x-kubernetes-list-type "map"');
  }
  const times = instances ?? mostThatFit(schema, 1);
  const expenses = [{ at: at.field("rule"), cost: times && times * estimateCost(checked, release) }];

  const message = rule.messageExpression?.trim() ? compileRule(schema, rule, "messageExpression", release) : undefined;
  if (typeof message === "string") at.field("messageExpression").invalid(`does not compile: ${message}`);
  else if (message) expenses.push({ at: at.field("messageExpression"), cost: estimateCost(message, release) });
  return expenses;
}
