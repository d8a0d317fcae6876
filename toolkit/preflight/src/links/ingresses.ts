import { backendIssues } from "./model/backends.js";
import type { Link } from "./model/context.js";

/** The Services and the certificates of an Ingress. */
export const ingresses: Link = (context) =>
  function* ({ type, namespace, written }) {
    if (type !== "Ingress.networking.k8s.io") return;
    const spec = written.at("spec");
    const paths = spec.at("rules").items.flatMap((rule) => rule.at("http", "paths").items);
    for (const backend of [spec.at("defaultBackend"), ...paths.map((path) => path.at("backend"))]) {
      const port = backend.at("service", "port");
      // AWS's controller reads this as the name of an action in the annotations.
      if (port.at("name").mayBe("use-annotation")) continue;
      const named = port.at(port.at("name").text ? "name" : "number");
      const name = backend.at("service", "name");
      if (name.text) yield* backendIssues(context, { type: "Service", namespace, name: name.text }, name, named);
    }
    for (const name of spec.at("tls").items.map((tls) => tls.at("secretName"))) {
      if (name.text) yield* context.missingTarget(name, { type: "Secret", namespace, name: name.text });
    }
  };
