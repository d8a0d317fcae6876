import type { KubernetesObject } from "@kubewright/core-utils";
import type { ManagedFieldsEntry } from "@kubewright/meta-v1";
import { owns } from "./field-paths.js";
import { fieldsOf } from "./managers.js";

/** Where kubectl's client-side apply keeps the manifest that it last applied. */
const ANNOTATION = "kubectl.kubernetes.io/last-applied-configuration";

export function lastApplied(object: KubernetesObject | undefined): string | undefined {
  return object?.metadata?.annotations?.[ANNOTATION];
}

export function lastAppliedManifest(object: KubernetesObject | undefined): unknown {
  try {
    return JSON.parse(lastApplied(object) ?? "{}");
  } catch {
    // Anyone may write an annotation.
    return {};
  }
}

export function withoutLastApplied<T extends KubernetesObject>(object: T): T {
  if (lastApplied(object) === undefined) return object;
  const { annotations: { [ANNOTATION]: _, ...annotations } = {}, ...metadata } = object.metadata ?? {};
  return { ...object, metadata: Object.keys(annotations).length > 0 ? { ...metadata, annotations } : metadata };
}

/** Client-side apply may run under any name, and is then known by the annotation that it writes. */
export function isClientSideApply(entry: ManagedFieldsEntry): boolean {
  if (entry.operation !== "Update" || entry.subresource) return false;
  return (
    entry.manager === "kubectl-client-side-apply" ||
    owns(fieldsOf(entry), ["f:metadata", "f:annotations", `f:${ANNOTATION}`])
  );
}
