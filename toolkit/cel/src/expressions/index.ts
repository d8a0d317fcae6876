import type { Issue } from "@kubewright/core-utils";
import { isObject } from "@kubewright/core-utils/rules";
import { checkPolicy, checkWebhooks } from "./admission.js";
import { checkSelectors, SELECTOR_PATHS } from "./devices.js";
import { type ExpressionOptions, runCheck } from "./run-check.js";

export type { ExpressionOptions };

/**
 * Compiles the CEL in an admission policy, a webhook configuration or a kind with device selectors, as the server does
 * before it stores one. Any other object has no issues; `@kubewright/crd/expressions` adds CustomResourceDefinitions.
 */
export async function checkExpressions(object: unknown, options: ExpressionOptions = {}): Promise<Issue[]> {
  if (!isObject(object)) return [];
  const { apiVersion, kind } = object;
  if (typeof apiVersion !== "string" || typeof kind !== "string") return [];
  if (apiVersion.startsWith("admissionregistration.k8s.io/")) {
    return runCheck(object, options, kind.endsWith("WebhookConfiguration") ? checkWebhooks : checkPolicy);
  }
  const paths = apiVersion.startsWith("resource.k8s.io/") && SELECTOR_PATHS.get(kind);
  return paths ? runCheck(object, options, (found, before) => checkSelectors(found, before, paths)) : [];
}
