import { explainCode } from "@kubewright/check";
import { expect } from "vitest";
import { preflight } from "../src/index.js";

export const object = (apiVersion, kind, name, fields = {}) => ({
  apiVersion,
  kind,
  ...fields,
  metadata: { name, ...fields.metadata },
});

export const namespace = (labels = {}) => object("v1", "Namespace", "shop", { metadata: { labels } });
export const baseline = namespace({ "pod-security.kubernetes.io/enforce": "baseline" });
export const quota = (hard) => object("v1", "ResourceQuota", "team", { spec: { hard } });
export const PRIVILEGED = { securityContext: { privileged: true } };

export const template = (container = {}, pod = {}) => ({
  metadata: { labels: { app: "web" } },
  spec: { containers: [{ name: "web", image: "web:1", ...container }], ...pod },
});

export const workload = (kind, spec = {}, name = "web") =>
  object("apps/v1", kind, name, { spec: { selector: { matchLabels: { app: "web" } }, template: template(), ...spec } });

export const jobSpec = (container = {}, spec = {}) => ({
  template: template(container, { restartPolicy: "Never" }),
  ...spec,
});

/** A bound policy, named `p`, that denies a create of the resource unless the expression holds. */
export function policy(expression, { resource = "pods", namespaceSelector = {} } = {}) {
  const named = (kind, spec) => object("admissionregistration.k8s.io/v1", kind, "p", { spec });
  const resourceRules = [{ apiGroups: [""], apiVersions: ["v1"], operations: ["CREATE"], resources: [resource] }];
  return [
    named("ValidatingAdmissionPolicy", { matchConstraints: { resourceRules }, validations: [{ expression }] }),
    named("ValidatingAdmissionPolicyBinding", {
      policyName: "p",
      validationActions: ["Deny"],
      matchResources: { namespaceSelector },
    }),
  ];
}

export const run = (objects, existing = [namespace()], options = {}) =>
  preflight(objects, { kubernetesVersion: "1.34", namespace: "shop", existing, complete: true, ...options });

/** Each issue as `INDEX SEVERITY CODE FIELD`. */
export async function findings(objects, existing, options) {
  const { results } = await run(objects, existing, options);
  return results.flatMap(({ issues }, index) =>
    issues.map(({ severity, code, field }) => {
      expect(explainCode(code), code).toBeDefined();
      return `${index} ${severity} ${code} ${field}`.trim();
    }),
  );
}
