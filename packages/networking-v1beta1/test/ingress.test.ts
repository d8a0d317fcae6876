import { causes, warnings } from "@kubewright/testing";
import { expect, it } from "vitest";
import { Ingress, IngressClass } from "../src/generated/index.js";

const metadata = { name: "shop" };
const backend = { serviceName: "web", servicePort: 80 };

it.each([
  [{ rules: [{ http: { paths: [{ backend }] } }] }, []],
  [{}, ["spec Invalid"]],
  [{ backend: {} }, ["spec.backend Invalid"]],
  [{ backend: { serviceName: "web" } }, ["spec.backend Required"]],
  [{ backend: { servicePort: 70000 } }, ["spec.backend.serviceName Required", "spec.backend.servicePort Invalid"]],
  [{ backend: { resource: { kind: "a", name: "b" }, servicePort: "" } }, ["spec.backend Invalid"]],
  [{ rules: [{ http: { paths: [{ backend, path: "a" }] } }] }, ["spec.rules[0].http.paths[0].path Invalid"]],
])("judges %j", (spec, expected) => {
  expect(causes(Ingress.validate({ metadata, spec }))).toEqual(expected);
});

it("warns of what only networking.k8s.io/v1 refuses", () => {
  const result = Ingress.validate({
    metadata,
    spec: { rules: [{ host: "*.a", http: {} }], tls: [{ secretName: "A" }] },
  });
  expect(result.valid).toBe(true);
  expect(warnings(result)).toEqual(["apiVersion", "spec.rules[0].http.paths", "spec.tls[0].secretName"]);
});

it("refuses the class annotation beside the field, even when they agree", () => {
  const annotations = { "kubernetes.io/ingress.class": "edge" };
  const object = { metadata: { ...metadata, annotations }, spec: { backend, ingressClassName: "edge" } };
  expect(causes(Ingress.validate(object))).toEqual(["annotations.kubernetes.io/ingress.class Invalid"]);
});

it("checks the addresses in a status", () => {
  const before = { metadata, spec: { backend } };
  const after = { ...before, status: { loadBalancer: { ingress: [{ ip: "a", hostname: "192.0.2.1" }] } } };
  expect(causes(Ingress.validateUpdate(before, after, { subresource: "status" }))).toEqual([
    "status.loadBalancer.ingress[0].hostname Invalid",
    "status.loadBalancer.ingress[0].ip Invalid",
  ]);
});

it("drops the scope of a class's parameters", () => {
  const spec = { controller: "a/b", parameters: { kind: "a", name: "b", scope: "Nowhere" } };
  const result = IngressClass.validate({ metadata, spec });
  expect(result.valid).toBe(true);
  expect(warnings(result)).toContain("spec.parameters.scope");
});
