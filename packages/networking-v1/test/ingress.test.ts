import { causes, warnings } from "@kubewright/testing";
import { expect, it } from "vitest";
import { Ingress, IngressClass } from "../src/generated/index.js";

const metadata = { name: "shop" };
const service = { name: "web", port: { number: 80 } };
const ingress = (spec: object) => ({ metadata, spec });
const routing = (path: object) => ingress({ rules: [{ http: { paths: [{ backend: { service }, ...path }] } }] });
const inPath = "spec.rules[0].http.paths[0]";

it.each([
  [{ rules: [{ host: "*.example.com" }] }, []],
  [{}, ["spec Invalid"]],
  [{ defaultBackend: {} }, ["spec.defaultBackend Invalid"]],
  [{ defaultBackend: { service, resource: {} } }, ["spec.defaultBackend Invalid"]],
  [{ defaultBackend: { service: { name: "web" } } }, ["spec.defaultBackend Required"]],
  [{ defaultBackend: { service: { name: "web", port: { name: "a", number: 1 } } } }, ["spec.defaultBackend Invalid"]],
  [{ defaultBackend: { resource: { kind: "Bucket" } } }, ["spec.defaultBackend.resource.name Required"]],
  [{ rules: [{ host: "010.0.0.1" }] }, ["spec.rules[0].host Invalid"]],
  [{ rules: [{ http: {} }] }, ["spec.rules[0].http.paths Required"]],
  [
    { rules: [{}], tls: [{ hosts: ["a.*"], secretName: "A" }] },
    ["spec.tls[0].hosts[0] Invalid", "spec.tls[0].secretName Invalid"],
  ],
])("judges the spec %j", (spec, expected) => {
  expect(causes(Ingress.validate(ingress(spec)))).toEqual(expected);
});

it.each([
  [{ pathType: "ImplementationSpecific", path: "/a//.." }, []],
  [{ pathType: "Prefix", path: "/a/..b" }, []],
  [{ path: "relative" }, [`${inPath}.pathType Required`]],
  [{ pathType: "Prefix" }, [`${inPath}.path Invalid`]],
  [{ pathType: "Exact", path: "/a/.." }, [`${inPath}.path Invalid`]],
  [{ pathType: "Exact", path: "/a%2Fb" }, [`${inPath}.path Invalid`]],
])("judges the path %j", (path, expected) => {
  expect(causes(Ingress.validate(routing(path)))).toEqual(expected);
});

it("takes a Service name that begins with a digit from 1.36 on", () => {
  const object = ingress({ defaultBackend: { service: { ...service, name: "3d" } } });
  expect(Ingress.validate(object, { kubernetesVersion: "1.35" }).valid).toBe(false);
  expect(Ingress.validate(object, { kubernetesVersion: "1.36" }).valid).toBe(true);
});

it("compares the class annotation with the field, on create alone", () => {
  const annotated = { ...metadata, annotations: { "kubernetes.io/ingress.class": "edge" } };
  const named = (ingressClassName?: string) => ({ metadata: annotated, spec: { rules: [{}], ingressClassName } });
  expect(warnings(Ingress.validate(named()))).toEqual(["annotations.kubernetes.io/ingress.class"]);
  expect(Ingress.validate(named("edge")).issues).toEqual([]);
  expect(causes(Ingress.validate(named("other")))).toEqual(["annotations.kubernetes.io/ingress.class Invalid"]);
  expect(Ingress.validateUpdate(named("edge"), named("other")).valid).toBe(true);
});

it("lets an update keep what v1beta1 stored", () => {
  const old = ingress({ rules: [{ host: "*.example.com", http: {} }], tls: [{ secretName: "A" }] });
  expect(causes(Ingress.validateUpdate(old, old))).toEqual([]);
});

it("checks what a patch gives", () => {
  const patch = routing({ pathType: "ImplementationSpecific", backend: { service: { ...service, name: "Web" } } });
  expect(causes(Ingress.validate(patch, { partial: true }))).toEqual([`${inPath}.backend.service.name Invalid`]);
});

const parameters = { kind: "Settings", name: "edge" };

it.each([
  [{ parameters }, []],
  [{ controller: "edge" }, ["spec.controller Invalid"]],
  [{ controller: `a/${"b".repeat(249)}` }, ["spec.controller TooLong"]],
  [{ parameters: { ...parameters, scope: "Namespace" } }, ["spec.parameters.namespace Required"]],
  [{ parameters: { ...parameters, namespace: "edge" } }, ["spec.parameters.namespace Forbidden"]],
])("judges the class %j", (spec, expected) => {
  expect(causes(IngressClass.validate({ metadata, spec: { controller: "example.com/edge", ...spec } }))).toEqual(
    expected,
  );
});

it("keeps a class's controller", () => {
  const [before, after] = ["a/b", "a/c"].map((controller) => ({ metadata, spec: { controller } }));
  expect(causes(IngressClass.validateUpdate(before, after))).toEqual(["spec.controller Invalid"]);
});
