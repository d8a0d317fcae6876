import { UNKNOWN } from "@kubewright/core-utils";
import { ifKnown, ratcheted, valueAt } from "@kubewright/core-utils/rules";
import type { Checked, Environment } from "../compiler/check.js";
import { DYN, named, type Type, UNSETTLED } from "../compiler/types.js";
import { admission, mutation } from "./environments.js";
import { compileRatcheting, compileSource, eachAt, type Found, sourceOf, valuesAt } from "./source.js";
import { isAsStored } from "./stored.js";

function compileFound(
  { value, at }: Found,
  stored: readonly unknown[],
  environment: Environment,
  ...results: string[]
): Checked | undefined {
  const source = sourceOf(value);
  if (source === undefined) return undefined;
  const compile = (isStored: boolean) => compileSource(source, { ...environment, isStored }, results);
  return compileRatcheting(at, stored.includes(value) || stored.includes(UNKNOWN), compile);
}

/** The server does not look at match conditions again while they, and all that `context` leads to, stay as they were. */
function checkConditions(object: Found, before: unknown, path: string, context: string[], scope: Environment): void {
  const expressions = `${path}.*.expression`;
  // It looks for the trimmed text among the stored ones.
  const stored = valuesAt(before, expressions);
  const compileAll = (at: Found["at"]) =>
    eachAt({ ...object, at }, expressions, (found) =>
      compileFound({ ...found, value: sourceOf(found.value) }, stored, scope, "bool"),
    );
  if (isAsStored(object, before, path, ...context)) ratcheted(object.at, compileAll);
  else compileAll(object.at);
}

export function checkWebhooks(configuration: Found, before: unknown): void {
  const path = "webhooks.*.matchConditions";
  checkConditions(configuration, before, path, [], admission({ release: configuration.at.release }));
}

const PLAIN_TYPES = new Set("bool bytes double duration int list map null_type string timestamp uint".split(" "));

/** A variable keeps its type only as far as that is one of CEL's plain types. */
export function typeOfVariable(type: Type): Type {
  if (type === UNSETTLED) return DYN;
  return PLAIN_TYPES.has(type.name) ? named(type.name, ...type.parameters.map(typeOfVariable)) : DYN;
}

const VALIDATIONS = "spec.validations.*.expression";
const APPLY_CONFIGURATIONS = "spec.mutations.*.applyConfiguration.expression";

/** Checks a ValidatingAdmissionPolicy or a MutatingAdmissionPolicy. */
export function checkPolicy(policy: Found, before: unknown): void {
  const { at } = policy;
  const hasParams = ifKnown(at, () => valuesAt(policy.value, "spec.paramKind")[0] !== undefined) ?? true;
  const base = { release: at.release, hasParams };
  checkConditions(policy, before, "spec.matchConditions", ["spec.paramKind"], admission(base));

  const knowsVariables = ifKnown(at, () =>
    ["name", "expression"].map((key) => valuesAt(policy.value, `spec.variables.*.${key}`)),
  );
  const compile = (found: Found, storedAt: string, environment: Environment, ...results: string[]) =>
    !knowsVariables && sourceOf(found.value)?.includes("variables")
      ? undefined
      : compileFound(found, valuesAt(before, storedAt), environment, ...results);
  const compileAll = (path: string, environment: Environment, ...results: string[]) =>
    eachAt(policy, path, (found) => compile(found, path, environment, ...results));

  // Each variable sees those before it. It counts as stored only if an old validation has the same text.
  const variables = new Map<string, Type>();
  const options = { ...base, variables };
  eachAt(policy, "spec.variables.*", (variable) => {
    let type = DYN;
    eachAt(variable, "expression", (found) => {
      type = compile(found, VALIDATIONS, admission(options))?.type ?? DYN;
    });
    const name = valueAt(variable.value, ["name"]);
    if (typeof name === "string") variables.set(name, typeOfVariable(type));
  });

  compileAll(VALIDATIONS, admission(options), "bool");
  compileAll("spec.validations.*.messageExpression", admission({ ...options, lacksAuthorizer: true }), "string");
  compileAll("spec.auditAnnotations.*.valueExpression", admission(options), "string", "null_type");
  eachAt(policy, "spec.mutations.*", (change) => {
    // A JSON patch, too, is looked for among the old apply configurations.
    const compileAt = (path: string, result: string) =>
      eachAt(change, path, (found) => compile(found, APPLY_CONFIGURATIONS, mutation(options), result));
    const patchType = valueAt(change.value, ["patchType"]);
    if (patchType === "JSONPatch") compileAt("jsonPatch.expression", "list<JSONPatch>");
    if (patchType === "ApplyConfiguration") compileAt("applyConfiguration.expression", "Object");
  });
}
