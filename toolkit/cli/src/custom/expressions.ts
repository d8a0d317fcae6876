import type { Issue } from "@kubewright/core-utils";
import type { ExtraCheck } from "../check/checker.js";

const GROUPS_WITH_CEL = /^(?:admissionregistration|apiextensions|resource)\.k8s\.io\//;
const KEYS_TO_COMPILE = new Set(["expression", "valueExpression", "cel", "openAPIV3Schema"]);

// Far deeper than any kind keeps an expression, and an object from a module may contain itself.
const MAX_DEPTH = 12;

function hasKeyToCompile(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null || depth > MAX_DEPTH) return false;
  return Object.entries(value).some(([key, member]) => KEYS_TO_COMPILE.has(key) || hasKeyToCompile(member, depth + 1));
}

/** A quick look, so that the compiler is loaded only for an object that needs it. */
export function holdsExpressions(object: { readonly apiVersion?: unknown }): boolean {
  return GROUPS_WITH_CEL.test(String(object.apiVersion)) && hasKeyToCompile(object, 0);
}

export async function compileExpressions(
  object: object,
  issues: readonly Issue[],
  kubernetesVersion: string,
): Promise<Issue[]> {
  const { checkExpressions } = await import("@kubewright/crd/expressions");
  return checkExpressions(object, { kubernetesVersion, issues });
}

export function expressionCheck(kubernetesVersion: string): ExtraCheck {
  return ({ apiVersion }) =>
    GROUPS_WITH_CEL.test(apiVersion)
      ? async (object, issues) =>
          holdsExpressions(object) ? compileExpressions(object, issues, kubernetesVersion) : []
      : undefined;
}
