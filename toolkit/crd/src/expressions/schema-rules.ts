/** Compiles the rules in a CustomResourceDefinition's schema, and weighs what they may cost. */

import { compileRatcheting, describeExcess, estimateCost } from "@kubewright/cel/shared/compiler";
import { isGateOn, type Place, ratcheted, valueAt } from "@kubewright/core-utils/rules";
import { compileRule } from "../cel/rule-compiler.js";
import { mostInRequest, sizeLimits } from "../cel/schema-sizes.js";
import { typeOfSchema, visibleSchema } from "../cel/schema-types.js";
import { asResource, childrenOf, hasRules, type Schema, type ValidationRule } from "../schema.js";
import type { StoredRules } from "./stored-definition.js";

const LIMITS = { expression: 10_000_000, schema: 100_000_000 };
const ADVICE = "set maxItems, maxProperties or maxLength on what it reads, or simplify it";

interface Node {
  readonly schema: Schema;
  /** The schema as a rule on the node, or on one above it, sees it. That differs for `metadata` and its like. */
  readonly seen: Schema | undefined;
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

export interface SchemaContext {
  /** Whether a node, or one below it, already has a fault. The server compiles no rule on such a node. */
  readonly isRefused: (at: Place) => boolean;
  readonly stored: StoredRules;
  /** An update leaves the schema as it was, which lifts the limit on each rule's cost, but not that on their sum. */
  readonly isUnchanged: boolean;
}

export function checkSchemaRules(root: Schema, top: Place, { isRefused, stored, isUnchanged }: SchemaContext): void {
  const expenses: Expense[] = [];

  const visit = (node: Node): void => {
    const { schema, at, instances } = node;
    if (!hasRules(schema)) return;
    const rules = schema["x-kubernetes-validations"] ?? [];
    const seen = node.seen ?? (rules.length === 0 ? undefined : schema === root ? asResource(root) : schema);
    const place = at.field("x-kubernetes-validations");
    if (rules.length > 0 && !isRefused(at)) {
      if (!typeOfSchema(schema))
        place.report("InternalError", "needs a schema with a type, here and for any items or values");
      else
        expenses.push(
          ...rules.flatMap((rule, index) =>
            checkRule(rule, { ...node, schema: seen ?? schema }, stored, place.index(index)),
          ),
        );
    }
    const most =
      schema.type === "array" ? schema.maxItems : schema.additionalProperties === undefined ? 1 : schema.maxProperties;
    for (const child of childrenOf(schema)) {
      visit({
        schema: child.schema,
        seen: seen && (valueAt(visibleSchema(seen), child.path) as Schema | undefined),
        at: placeOfChild(at, child),
        instances: instances === undefined || most === undefined ? undefined : instances * Math.max(most, 0) || 0,
        lacksHistory:
          node.lacksHistory || (child.schema === schema.items && schema["x-kubernetes-list-type"] !== "map"),
      });
    }
  };
  visit({ schema: root, seen: undefined, at: top, instances: 1, lacksHistory: false });

  for (const { at, cost } of expenses.filter(({ cost }) => cost > LIMITS.expression)) {
    const refuse = (place: Place) => place.forbidden(`${describeExcess(cost, LIMITS.expression)}; ${ADVICE}`);
    if (isUnchanged) ratcheted(at, refuse);
    else refuse(at);
  }
  const total = expenses.reduce((sum, { cost }) => sum + cost, 0);
  if (total <= LIMITS.schema) return;
  top.forbidden(`with all its rules together, ${describeExcess(total, LIMITS.schema)}`);
  for (const { at, cost } of expenses.sort((a, b) => b.cost - a.cost || 0).slice(0, 4)) {
    if (cost >= LIMITS.schema / 100 && (isUnchanged || cost <= LIMITS.expression))
      at.forbidden(`is among the costliest rules; ${ADVICE}`);
  }
}

function checkRule(given: ValidationRule, node: Node, stored: StoredRules, at: Place): Expense[] {
  // Without its gate, the server drops the flag.
  const rule = isGateOn(at, "CRDValidationRatcheting") ? given : { ...given, optionalOldSelf: undefined };
  if (rule.rule.trim() === "") return [];
  const { schema, instances = mostInRequest(schema), lacksHistory } = node;
  const { release } = at;
  const compile = (part: keyof StoredRules) =>
    compileRatcheting(at.field(part), stored[part].has(rule[part]), (isStored) =>
      compileRule(schema, rule, part, release, isStored),
    );
  const checked = compile("rule");
  const readsOldSelf = checked?.reads.has("oldSelf");
  if (rule.optionalOldSelf !== undefined && !readsOldSelf) {
    at.field("optionalOldSelf").invalid("may be set only on a rule that compiles and reads oldSelf");
  }
  if (!checked) return [];
  if (readsOldSelf && lacksHistory) {
    at.field("rule").invalid('can read oldSelf inside a list only if that list has x-kubernetes-list-type "map"');
  }
  const limits = sizeLimits(schema, release);
  const once = estimateCost(checked, limits, release);
  const expenses = [{ at: at.field("rule"), cost: instances && once && instances * once }];
  // A message is counted once, however many values the rule is for.
  const message = rule.messageExpression?.trim() ? compile("messageExpression") : undefined;
  if (message) expenses.push({ at: at.field("messageExpression"), cost: estimateCost(message, limits, release) });
  return expenses;
}
