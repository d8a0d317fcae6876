import { causes } from "@kubewright/testing";
import { expect, it } from "vitest";
import { SelfSubjectReview, TokenRequest, TokenReview } from "../src/generated/index.js";

it.each([
  [SelfSubjectReview, { metadata: { name: "Any/Name" } }, []],
  [TokenReview, { spec: { token: "a" } }, []],
  [TokenReview, { spec: {} }, ["spec.token Required"]],
  [TokenRequest, { spec: { expirationSeconds: 2 ** 32 } }, []],
  [TokenRequest, { spec: { expirationSeconds: 2 ** 32 + 1 } }, ["spec.expirationSeconds Invalid"]],
  [TokenRequest, { spec: { expirationSeconds: 599 } }, ["spec.expirationSeconds Invalid"]],
  [TokenRequest, { spec: { boundObjectRef: { kind: "Secret", name: "a" } } }, []],
  [
    TokenRequest,
    { spec: { boundObjectRef: { kind: "Service", name: "a" } } },
    ["spec.boundObjectRef.kind NotSupported"],
  ],
  [
    TokenRequest,
    { spec: { boundObjectRef: { apiVersion: "apps/v1", kind: "Pod", name: "a" } } },
    ["spec.boundObjectRef.apiVersion Invalid"],
  ],
])("judges case %#", (kind, object, expected) => {
  expect(causes(kind.validate(object))).toEqual(expected);
});

it("gives a token an hour", () => {
  expect(TokenRequest.withDefaults({}).spec?.expirationSeconds).toBe(3600);
});

it("shows no token", () => {
  const { valid, issues } = TokenReview.validate({ spec: "s3cret" });
  expect([valid, JSON.stringify(issues).includes("s3cret")]).toEqual([false, false]);
});
