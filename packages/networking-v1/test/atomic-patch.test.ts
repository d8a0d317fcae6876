import { causes } from "@kubewright/testing";
import { expect, it } from "vitest";
import { Ingress, NetworkPolicy } from "../src/generated/index.js";

const metadata = { name: "web" };
const backend = { service: { name: "web", port: { number: 80 } } };
const withPath = (path: object) => ({ metadata, spec: { rules: [{ http: { paths: [path] } }] } });
const at = "spec.rules[0].http.paths[0]";

it.each([
  [withPath({ path: "/", pathType: "Prefix", backend }), []],
  [withPath({ path: "/", backend }), [`${at}.pathType Required`]],
  [withPath({ path: "/", pathType: null, backend }), [`${at}.pathType Required`]],
  [withPath({ path: "/", pathType: "Prefix" }), [`${at}.backend Invalid`]],
  [
    withPath({ path: "/", pathType: "Prefix", backend: { service: { port: { number: 80 } } } }),
    [`${at}.backend.service.name Required`],
  ],
  [
    { metadata: { ...metadata, ownerReferences: [{ uid: "1", kind: "Pod", name: "a" }] } },
    ["metadata.ownerReferences.apiVersion Invalid"],
  ],
  // The default backend is merged, so its port may be another manager's.
  [{ metadata, spec: { defaultBackend: { service: { name: "web" } } } }, []],
  [{ metadata, spec: { tls: [{ secretName: "a" }] } }, []],
])("asks of a patch all that an atomic value needs: %j", (patch, expected) => {
  expect(causes(Ingress.validate(patch, { partial: true }))).toEqual(expected);
});

it("says why, and lets defaults fill an atomic value in", () => {
  expect(() => Ingress.patch(withPath({ path: "/", backend }))).toThrow(/pathType: .*replaces/);
  const spec = { ingress: [{ ports: [{ port: 80 }] }] };
  expect(NetworkPolicy.patch({ metadata, spec }).spec).toEqual(spec);
});
