import { CLUSTER_ROLE, ROLE } from "./built-in.js";
import type { GroupKind, Held, Target } from "./held.js";

export const ROLE_BINDING = "RoleBinding.rbac.authorization.k8s.io";
export const BINDINGS: readonly GroupKind[] = [ROLE_BINDING, `Cluster${ROLE_BINDING}`];

/** The role that a binding grants; undefined if it is not known. */
export function roleOf({ namespace, written }: Held): Target | undefined {
  const [kind, name] = [written.at("roleRef", "kind").text, written.at("roleRef", "name").text];
  if (name && kind === "ClusterRole") return { type: CLUSTER_ROLE, namespace: "", name };
  return name && kind === "Role" && namespace ? { type: ROLE, namespace, name } : undefined;
}
