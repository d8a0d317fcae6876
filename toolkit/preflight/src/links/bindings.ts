import { BINDINGS, roleOf } from "./model/bindings.js";
import type { Link } from "./model/context.js";

/** The role that a binding grants, and the ServiceAccounts that it grants it to. */
export const bindings: Link = (context) =>
  function* (binding) {
    const { type, namespace, written } = binding;
    if (!BINDINGS.includes(type)) return;
    const role = roleOf(binding);
    if (role) yield* context.missingTarget(written.at("roleRef", "name"), role);
    for (const subject of written.at("subjects").items) {
      const [name, home] = [subject.at("name"), subject.at("namespace").textOr(namespace)];
      if (subject.at("kind").text !== "ServiceAccount" || !name.text || !home) continue;
      yield* context.missingTarget(name, { type: "ServiceAccount", namespace: home, name: name.text });
    }
  };
