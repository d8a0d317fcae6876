import type { ValidatingWebhook } from "@kubewright/admissionregistration-v1";
import { quote } from "@kubewright/core-utils";
import { matchesSelector } from "@kubewright/meta-v1";
import { versionOf } from "../resources/resource.js";
import { SYSTEM } from "../writes/write.js";
import type { AdmissionPlugin, AdmissionRequest, AdmissionStep } from "./plugin.js";

/** Calls nothing. A request that a server might send to a webhook fails, since its answer cannot be known. */
export function webhooks(name: string, phase: "mutate" | "validate", key: string): AdmissionPlugin {
  const step: AdmissionStep = (request) => {
    const { server, write } = request;
    if (!server.store.has(key) || write.user === SYSTEM || write.resource.group === "admissionregistration.k8s.io")
      return;
    for (const { object: configuration } of server.store.all(key)) {
      const { kind, metadata } = configuration;
      for (const webhook of (configuration.webhooks ?? []) as ValidatingWebhook[]) {
        if (!coversResource(webhook, request) || !selects(webhook, request)) continue;
        const message = `the webhook ${quote(webhook.name)} of ${kind} ${quote(metadata.name ?? "")} would be called`;
        server.unknowns.meet(name, { kind, name: metadata.name ?? "", message });
      }
    }
  };
  return { name, [phase]: step };
}

function coversResource(
  { rules = [], matchPolicy }: ValidatingWebhook,
  { write, operation }: AdmissionRequest,
): boolean {
  const { kind, group } = write.resource;
  const names = (list: readonly string[] | undefined, name: string) => list?.includes("*") || list?.includes(name);
  const isResource = (pattern: string): boolean => {
    const [resource = "", subresource = ""] = pattern.split("/");
    return Boolean(names([resource], kind.plural) && names([subresource], write.subresource ?? ""));
  };
  return rules.some(
    (rule) =>
      names(rule.operations, operation) &&
      names(rule.apiGroups, group) &&
      (matchPolicy !== "Exact" || names(rule.apiVersions, versionOf(kind.apiVersion))) &&
      names([rule.scope ?? "*"], kind.namespaced ? "Namespaced" : "Cluster") &&
      rule.resources?.some(isResource),
  );
}

function selects({ namespaceSelector, objectSelector }: ValidatingWebhook, request: AdmissionRequest): boolean {
  const { server, write, object } = request;
  const old = server.store.get(write.resource.key, write.namespace, write.name)?.object;
  const namespace =
    write.resource.key === "namespaces" ? (object ?? old) : server.store.get("namespaces", "", write.namespace)?.object;
  return (
    (!namespace || matchesSelector(namespaceSelector, namespace.metadata.labels)) &&
    [object, old].some((one) => one && matchesSelector(objectSelector, one.metadata.labels))
  );
}
