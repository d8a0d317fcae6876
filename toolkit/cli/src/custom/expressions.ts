import type { ExtraCheck } from "../check/checker.js";

const GROUPS_WITH_CEL = /^(?:admissionregistration|apiextensions|resource)\.k8s\.io\//;
const KEYS_TO_COMPILE = new Set(["expression", "valueExpression", "cel", "openAPIV3Schema"]);

function hasSomethingToCompile(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return Object.entries(value).some(([key, member]) => KEYS_TO_COMPILE.has(key) || hasSomethingToCompile(member));
}

/** Compiles the CEL in built-in objects. The compiler is loaded by the first object that has any. */
export function expressionCheck(kubernetesVersion: string): ExtraCheck {
  return ({ apiVersion }) => {
    if (!GROUPS_WITH_CEL.test(apiVersion)) return undefined;
    return async (object, issues) => {
      if (!hasSomethingToCompile(object)) return [];
      const { checkExpressions } = await import("@kubewright/crd/expressions");
      return checkExpressions(object, { kubernetesVersion, issues });
    };
  };
}
