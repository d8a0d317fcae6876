import { onTestFinished } from "vitest";
import { type SandboxOptions, sandbox } from "../../src/index.js";

const GROUP = "admissionregistration.k8s.io";
export const GATES = { MutatingAdmissionPolicy: true };

export const rule = (resources: string, operations = "CREATE", more = {}) => ({
  apiGroups: ["*"],
  apiVersions: ["*"],
  operations: operations.split(" "),
  resources: resources.split(" "),
  ...more,
});

export const on = (...resourceRules: object[]) => ({ matchConstraints: { resourceRules } });

function bound(sort: string, version: string, name: string, spec: object, binding) {
  const type = (kind: string) => ({ apiVersion: `${GROUP}/${version}`, kind, metadata: { name } });
  const namespaceSelector = { matchLabels: { "kubernetes.io/metadata.name": name.split(".")[0] } };
  const matchResources = { namespaceSelector, ...binding.matchResources };
  return [
    { ...type(`${sort}AdmissionPolicy`), spec: { ...on(rule("configmaps pods")), ...spec } },
    { ...type(`${sort}AdmissionPolicyBinding`), spec: { policyName: name, ...binding, matchResources } },
  ];
}

/** A policy on new ConfigMaps and Pods, bound to the namespace that its name starts with. A text is an expression. */
export function validating(name: string, validations: (string | object)[], spec = {}, binding = {}) {
  const whole = validations.map((one) => (typeof one === "string" ? { expression: one } : one));
  return bound("Validating", "v1", name, { validations: whole, ...spec }, { validationActions: ["Deny"], ...binding });
}

/** The same. An expression that starts with `Object` is an apply configuration, and any other a JSON patch. */
export function mutating(name: string, expressions: string[], spec = {}, binding = {}) {
  const mutations = expressions.map((expression) =>
    expression.startsWith("Object")
      ? { patchType: "ApplyConfiguration", applyConfiguration: { expression } }
      : { patchType: "JSONPatch", jsonPatch: { expression } },
  );
  return bound("Mutating", "v1beta1", name, { mutations, reinvocationPolicy: "Never", ...spec }, binding);
}

export const conditions = (...expressions: string[]) => ({
  matchConditions: expressions.map((expression, index) => ({ name: `c${index}`, expression })),
});

export const variables = (all: Record<string, string>) => ({
  variables: Object.entries(all).map(([name, expression]) => ({ name, expression })),
});

export const object = (apiVersion: string, kind: string, name: string, rest = {}, metadata = {}) => ({
  apiVersion,
  kind,
  metadata: { name, ...metadata },
  ...rest,
});

export const configMap = (name: string, data = {}, metadata = {}) =>
  object("v1", "ConfigMap", name, { data }, metadata);

export const pod = (spec = {}, metadata = {}) =>
  object("v1", "Pod", "web", { spec: { containers: [{ name: "web", image: "web:1" }], ...spec } }, metadata);

export interface Reply {
  readonly status: number;
  readonly body;
  /** The Warning headers, joined. */
  readonly warning: string;
}

export type Send = (method: string, path: string, body?: unknown) => Promise<Reply>;

export const typeFor = (method: string) => ({
  "content-type": method === "PATCH" ? "application/merge-patch+json" : "application/json",
});

/** A sandbox for one test. */
export async function inMemory(objects: object[], options: SandboxOptions = {}): Promise<Send> {
  const box = await sandbox({ kubernetesVersion: "1.34", featureGates: GATES, objects, ...options });
  onTestFinished(() => box.close());
  return async (method, path, body) => {
    const response = await box.fetch(box.url + path, { method, body: JSON.stringify(body), headers: typeFor(method) });
    return { status: response.status, body: await response.json(), warning: response.headers.get("warning") ?? "" };
  };
}

export function collectionOf({ apiVersion, kind }, namespace?: string): string {
  const plural = `${kind.toLowerCase().replace(/y$/, "ie").replace(/s$/, "se")}s`;
  return `/api${apiVersion === "v1" ? "" : "s"}/${apiVersion}${namespace ? `/namespaces/${namespace}` : ""}/${plural}`;
}

/** What a case can do in its namespace. Only `send` changes anything. */
export function within(namespace: string, send: Send) {
  const pathOf = (target) => `${collectionOf(target, namespace)}/${target.metadata.name}`;
  const create = (target) => send("POST", `${collectionOf(target, namespace)}?dryRun=All`, target);
  return {
    namespace,
    send,
    pathOf,
    create,
    patch: (target, patch: object, subresource = "") =>
      send("PATCH", `${pathOf(target)}${subresource}?dryRun=All`, patch),
    remove: (target) => send("DELETE", `${pathOf(target)}?dryRun=All`),
    statuses: (...targets: object[]) => Promise.all(targets.map(async (one) => (await create(one)).status)),
  };
}

/** Holds for the sandbox and for a real server alike. It has a namespace of its own. */
export interface Case {
  /** An object without `metadata.namespace` is cluster-wide. */
  held(namespace: string): object[];
  check(server: ReturnType<typeof within>): Promise<void>;
}

export const inside = (namespace: string, one) => ({ ...one, metadata: { ...one.metadata, namespace } });
