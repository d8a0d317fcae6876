import { type Fields, valueAt } from "@kubewright/core-utils/rules";
import { hasPlaceholder } from "../inputs/placeholders.js";
import type { Root } from "../source.js";
import { textAt } from "../values.js";

/** What Argo CD calls the cluster that it runs in. */
const OWN_CLUSTER = /^(?:in-cluster|https:\/\/kubernetes\.default\.svc\/?)$/;

/** Where a Flux or Argo CD object deploys what it declares. */
export function targetOf(declaration: Fields): Pick<Root, "namespace" | "createsNamespace" | "destination"> {
  const inSpec = (...path: string[]) => textAt(declaration, "spec", ...path);
  const own = declaration.kind === "HelmRelease" ? textAt(declaration, "metadata", "namespace") : undefined;
  const namespace = inSpec("destination", "namespace") ?? inSpec("targetNamespace") ?? own;
  const cluster =
    inSpec("destination", "server") ??
    inSpec("destination", "name") ??
    inSpec("kubeConfig", "secretRef", "name") ??
    inSpec("kubeConfig", "configMapRef", "name");
  const syncOptions = valueAt(declaration, ["spec", "syncPolicy", "syncOptions"]);
  return {
    createsNamespace:
      valueAt(declaration, ["spec", "install", "createNamespace"]) === true ||
      (Array.isArray(syncOptions) && syncOptions.includes("CreateNamespace=true")),
    namespace: hasPlaceholder(namespace) ? undefined : namespace,
    destination: cluster && !OWN_CLUSTER.test(cluster) ? cluster : undefined,
  };
}
