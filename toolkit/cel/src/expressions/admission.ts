import { isObject } from "@kubewright/core-utils/rules";
import type { Environment } from "../compiler/check.js";
import { DYN, named, type Type, UNSETTLED } from "../compiler/types.js";
import { admission, mutation } from "./environments.js";
import { compileFound, type Found, find } from "./source.js";

function compileAll(holder: Found, path: string, environment: Environment, ...results: string[]): void {
  for (const found of find(holder, path)) compileFound(found, environment, ...results);
}

export function checkWebhooks(configuration: Found): void {
  const { release } = configuration.at;
  compileAll(configuration, "webhooks.*.matchConditions.*.expression", admission({ release }), "bool");
}

const PLAIN_TYPES = new Set("bool bytes double duration int list map null_type string timestamp uint".split(" "));

/** A variable keeps its type only as far as that is one of CEL's plain types. */
function typeOfVariable(type: Type): Type {
  if (type === UNSETTLED) return DYN;
  return PLAIN_TYPES.has(type.name) ? named(type.name, ...type.parameters.map(typeOfVariable)) : DYN;
}

/** Checks a ValidatingAdmissionPolicy or a MutatingAdmissionPolicy. */
export function checkPolicy(policy: Found): void {
  const base = { release: policy.at.release, hasParams: find(policy, "spec.paramKind").length > 0 };
  compileAll(policy, "spec.matchConditions.*.expression", admission(base), "bool");

  // Each variable sees those before it.
  const variables = new Map<string, Type>();
  const options = { ...base, variables };
  for (const variable of find(policy, "spec.variables.*")) {
    const [checked] = find(variable, "expression").map((found) => compileFound(found, admission(options)));
    const name = isObject(variable.value) ? variable.value.name : undefined;
    if (typeof name === "string") variables.set(name, typeOfVariable(checked?.type ?? DYN));
  }

  compileAll(policy, "spec.validations.*.expression", admission(options), "bool");
  compileAll(
    policy,
    "spec.validations.*.messageExpression",
    admission({ ...options, lacksAuthorizer: true }),
    "string",
  );
  compileAll(policy, "spec.auditAnnotations.*.valueExpression", admission(options), "string", "null_type");
  for (const change of find(policy, "spec.mutations.*")) {
    const patchType = isObject(change.value) ? change.value.patchType : undefined;
    if (patchType === "JSONPatch") compileAll(change, "jsonPatch.expression", mutation(options), "list<JSONPatch>");
    if (patchType === "ApplyConfiguration")
      compileAll(change, "applyConfiguration.expression", mutation(options), "Object");
  }
}
