import type { Target } from "./held.js";

export const CLUSTER_ROLE = "ClusterRole.rbac.authorization.k8s.io";
export const ROLE = "Role.rbac.authorization.k8s.io";
export const ROOT_CA = "kube-root-ca.crt";

/** Whether every cluster makes this object by itself. */
export function isBuiltIn({ type, namespace, name }: Target): boolean {
  const isSystem = namespace === "kube-system";
  switch (type) {
    case "ConfigMap":
      return name === ROOT_CA || (isSystem && name === "extension-apiserver-authentication");
    case "ServiceAccount":
      return name === "default";
    case "Service":
      return namespace === "default" && name === "kubernetes";
    case CLUSTER_ROLE:
      return ["cluster-admin", "admin", "edit", "view"].includes(name) || name.startsWith("system:");
    case ROLE:
      if (isSystem && name === "extension-apiserver-authentication-reader") return true;
      return (isSystem || namespace === "kube-public") && name.startsWith("system:");
    default:
      return false;
  }
}
