import { quote } from "@kubewright/core-utils";
import { isTerminating } from "../object.js";
import { notFound, refusal } from "../status.js";
import { type AdmissionPlugin, forbidden, issuesOf } from "./plugin.js";

const CODE = "admission/namespace-lifecycle";
const PATH = ["metadata", "namespace"];
const PERMANENT = ["default", "kube-system", "kube-public"];

/** An object needs its namespace, and one that is being deleted takes no more. */
export const namespaceLifecycle: AdmissionPlugin = {
  name: "NamespaceLifecycle",
  mutate(request) {
    const { server, write, operation, object } = request;
    if (operation === "DELETE") {
      if (write.resource.key !== "namespaces" || !PERMANENT.includes(write.name)) return;
      throw forbidden(request, CODE, [{ path: [], message: "every cluster needs this namespace" }]);
    }
    if (!write.namespace) return;
    const namespace = server.store.get("namespaces", "", write.namespace);
    if (!namespace) {
      const missing = { apiVersion: "v1", kind: "Namespace", namespace: "", name: write.namespace };
      const message = `there is no Namespace ${quote(write.namespace)}`;
      return server.resources.builtIn("v1", "namespaces").then((resource) => {
        throw notFound(resource, write.namespace).because(issuesOf(CODE, [{ path: PATH, message, missing }]));
      });
    }
    if (operation !== "CREATE" || !isTerminating(namespace.object)) return;
    const message = `the namespace ${quote(write.namespace)} is being deleted`;
    const causes = [{ reason: "NamespaceTerminating", message, field: "metadata.namespace" }];
    const error = refusal(403, write.resource, object?.metadata.name, `is forbidden: ${message}`, { causes });
    throw error.because(issuesOf(CODE, [{ path: PATH, message }]));
  },
};
