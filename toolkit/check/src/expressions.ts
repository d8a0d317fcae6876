/** CEL inside built-in objects. The compiler is loaded only for an object that needs it. */
import type { AnyKind, Issue, ReleaseOptions } from "@kubewright/core-utils";
import { warningAt, withCode } from "./issues.js";
import { loadCrdExpressions } from "./optional-peers.js";
import type { CheckIssue } from "./types.js";

const GROUPS_WITH_CEL = /^(?:admissionregistration|apiextensions|resource)\.k8s\.io\//;
const KEYS_TO_COMPILE = new Set(["expression", "valueExpression", "cel", "openAPIV3Schema"]);

// Far deeper than any kind keeps an expression, and an object from a module may contain itself.
const MAX_DEPTH = 12;

function hasKeyToCompile(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null || depth > MAX_DEPTH) return false;
  return Object.entries(value).some(([key, member]) => KEYS_TO_COMPILE.has(key) || hasKeyToCompile(member, depth + 1));
}

export function holdsExpressions({ apiVersion }: AnyKind, object: unknown): boolean {
  return GROUPS_WITH_CEL.test(apiVersion) && hasKeyToCompile(object, 0);
}

interface ExpressionOptions extends ReleaseOptions {
  readonly issues: readonly Issue[];
  readonly before: unknown;
}

export async function expressionIssues(
  { apiVersion, kind }: AnyKind,
  object: unknown,
  options: ExpressionOptions,
): Promise<CheckIssue[]> {
  const compiler =
    kind === "CustomResourceDefinition" ? await loadCrdExpressions() : await import("@kubewright/cel/expressions");
  if (!compiler) {
    const message = "the defaults and CEL rules of its schemas were not checked: install @kubewright/crd";
    return [warningAt("object/not-checked", ["spec", "versions"], "FieldValueInvalid", message)];
  }
  const issues = await compiler.checkExpressions({ apiVersion, kind, ...(object as object) }, options);
  return issues.map((issue) => withCode(issue, "object/cel"));
}
