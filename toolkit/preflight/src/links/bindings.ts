import { CLUSTER_ROLE, ROLE } from "./model/built-in.js";
import type { Link } from "./model/context.js";

const BINDINGS = ["RoleBinding.rbac.authorization.k8s.io", "ClusterRoleBinding.rbac.authorization.k8s.io"];

/** The role that a binding grants, and the ServiceAccounts that it grants it to. */
export const bindings: Link = (context) =>
  function* ({ type, namespace, written }) {
    if (!BINDINGS.includes(type)) return;
    const [kind, role] = [written.at("roleRef", "kind").text, written.at("roleRef", "name")];
    if (role.text && kind === "ClusterRole") {
      yield* context.missingTarget(role, { type: CLUSTER_ROLE, namespace: "", name: role.text });
    } else if (role.text && kind === "Role" && namespace) {
      yield* context.missingTarget(role, { type: ROLE, namespace, name: role.text });
    }
    for (const subject of written.at("subjects").items) {
      const [name, home] = [subject.at("name"), subject.at("namespace").textOr(namespace)];
      if (subject.at("kind").text !== "ServiceAccount" || !name.text || !home) continue;
      yield* context.missingTarget(name, { type: "ServiceAccount", namespace: home, name: name.text });
    }
  };
