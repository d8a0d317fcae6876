import { groupOf } from "@kubewright/core-utils";
import type { Fields } from "@kubewright/core-utils/rules";
import { textAt } from "../values.js";

/** Groups that tools read from files, and that no server serves. */
const TOOL_GROUPS = new Set([
  "apiserver.k8s.io",
  "audit.k8s.io",
  "ctlptl.dev",
  "eksctl.io",
  "k3d.io",
  "kind.sigs.k8s.io",
  "kind.x-k8s.io",
  "kpt.dev",
  "kubeadm.k8s.io",
  "skaffold",
]);

/** Whether a document has the looks of an object, but configures a tool or a component of the cluster. */
export function isConfiguration(object: Fields): boolean {
  const { apiVersion, kind } = object;
  if (typeof apiVersion !== "string") return false;
  if (apiVersion === "builtin" || (apiVersion === "v1" && kind === "Config")) return true;
  // The core group never had such a version, and every object has metadata.
  if (object.metadata === undefined && /^v\d+(?:alpha|beta)\d+$/.test(apiVersion)) return true;
  const group = groupOf(apiVersion);
  return TOOL_GROUPS.has(group) || group.endsWith(".config.k8s.io");
}

/** Kustomize leaves such an object out of what it builds. */
export function isLocalConfiguration(object: Fields): boolean {
  return (textAt(object, "metadata", "annotations", "config.kubernetes.io/local-config") ?? "false") !== "false";
}
