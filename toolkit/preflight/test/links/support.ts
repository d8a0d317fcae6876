import { explainCode } from "@kubewright/check";
import { expect } from "vitest";
import { checkLinks } from "../../src/links/check-links.js";

export const object = (apiVersion, kind, name, fields = {}) => ({
  apiVersion,
  kind,
  ...fields,
  metadata: { name, ...fields.metadata },
});

export const template = (podSpec = {}, container = {}, labels = { app: "web" }) => ({
  metadata: { labels },
  spec: { containers: [{ name: "app", image: "example.com/app:1", ...container }], ...podSpec },
});

export const pod = (podSpec, container, labels) => object("v1", "Pod", "web", template(podSpec, container, labels));
export const workload = (kind, spec, name = "web") =>
  object("apps/v1", kind, name, { spec: { template: template(), ...spec } });
export const service = (spec, name = "web") => object("v1", "Service", name, { spec });
export const configMap = (name, fields) => object("v1", "ConfigMap", name, fields);
export const secret = (name, fields) => object("v1", "Secret", name, fields);
export const inNamespace = (namespace, one) => ({ ...one, metadata: { ...one.metadata, namespace } });

export const deployOf = (objects, options = {}) => ({
  inputs: objects.map((one) => ({
    object: one,
    namespace: /^(?:Cluster|Namespace)/.test(String(one.kind)) ? "" : "shop",
  })),
  existing: [],
  namespace: "shop",
  complete: true,
  ...options,
});

/** Each issue as `INDEX SEVERITY CODE FIELD: MESSAGE`. */
export function linesOf(deploy) {
  return checkLinks(deploy).flatMap((issues, index) =>
    issues.map(({ severity, code, field, message }) => {
      expect(explainCode(code), code).toBeDefined();
      return `${index} ${severity} ${code} ${field}: ${message}`;
    }),
  );
}

export const lines = (objects, options) => linesOf(deployOf(objects, options));
export const heads = (objects, options) => lines(objects, options).map((line) => line.slice(0, line.indexOf(": ")));
export const severities = (objects, options) => lines(objects, options).map((line) => line.split(" ")[1]);
