import { isNotFound } from "@kubewright/client";
import { NAMESPACE, type Target } from "./target.js";

/** Whether a dry run failed only because it did not really create the Namespace or the definition that comes first. */
export function lacksPrerequisite(error: unknown, target: Target, targets: readonly Target[]): boolean {
  if (!isNotFound(error) || target.isPatch) return false;
  if (target.awaitsDefinition) return true;
  const namespaceIsMissing = error.status?.details?.kind === "namespaces";
  return namespaceIsMissing && targets.some(({ type, name }) => type === NAMESPACE && name === target.namespace);
}
