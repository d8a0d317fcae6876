import { causes } from "@kubewright/testing";
import { expect, it } from "vitest";
import { MutatingWebhookConfiguration, ValidatingWebhookConfiguration } from "../src/generated/index.js";

const service = { namespace: "shop", name: "checks" };
const configuration = (...changes: object[]) => ({
  metadata: { name: "checks" },
  webhooks: changes.map((change) => ({
    name: "lamps.example.com",
    admissionReviewVersions: ["v1"],
    sideEffects: "None",
    clientConfig: { service },
    ...change,
  })),
});
const judge = (change: object) =>
  causes(ValidatingWebhookConfiguration.validate(configuration(change))).map((cause) =>
    cause.replace("webhooks[0].", ""),
  );

it.each([
  [{ name: "example.com" }, ["name Invalid"]],
  [{ sideEffects: undefined }, ["sideEffects Required"]],
  [{ sideEffects: "Some" }, ["sideEffects NotSupported"]],
  [{ timeoutSeconds: 0 }, ["timeoutSeconds Invalid"]],
  [
    { admissionReviewVersions: ["v2", "v2"] },
    ["admissionReviewVersions Invalid", "admissionReviewVersions[1] Invalid"],
  ],
  [{ clientConfig: {} }, ["clientConfig Required"]],
  [{ clientConfig: { service, url: "" } }, ["clientConfig Required"]],
  [{ clientConfig: { service: { name: "checks" } } }, ["clientConfig.service.name Required"]],
  [{ clientConfig: { service: { ...service, path: "/v1/a.b/" } } }, []],
  [{ clientConfig: { service: { ...service, path: "/v1//a" } } }, ["clientConfig.service.path Invalid"]],
  [
    { matchConditions: [{ name: "-", expression: "\u0085" }] },
    ["matchConditions[0].expression Required", "matchConditions[0].name Invalid"],
  ],
])("judges %j", (change, expected) => {
  expect(judge(change)).toEqual(expected);
});

it.each([
  ...[
    "HTTPS://a.example:99999/b c?#",
    "https://a.example:",
    "https://:1",
    "https://ä_<a>.example",
    "https://%C3%A4.example",
    "https://[fe80::1%25en%30]:1",
  ].map((url) => [url, undefined]),
  ...[
    "",
    "http://a.example",
    "https:a.example",
    "https:///a",
    "//a.example",
    "https://@a.example",
    "https://a.example?%",
    "https://a.example#\n",
  ].map((url) => [url, "Invalid"]),
  ...[
    ":a",
    " https://a.example",
    "https://a b",
    "https://a.example:x",
    "https://a.example/%",
    "https://%41.example",
    "https://[::1",
    "https://[a.example]",
    "https://a.example/\t",
    "https://a\\b@c",
    "https://a.example#%",
  ].map((url) => [url, "Required"]),
])("reads the URL %j as the server does", (url, reason) => {
  expect(judge({ clientConfig: { url } })).toEqual(reason ? [`clientConfig.url ${reason}`] : []);
});

it.each(["https://me:s3cret@a.example", "https://a.example?token=s3cret", "https://me:s3cret/@a b"])(
  "hides the credential in %s",
  (url) => {
    const { valid, issues } = ValidatingWebhookConfiguration.validate(configuration({ clientConfig: { url } }));
    expect([valid, JSON.stringify(issues).includes("s3cret")]).toEqual([false, false]);
  },
);

it.each([
  [{ resources: ["pods/log", "pods/*", "pods", "*"] }, []],
  [{ resources: ["*", "pods"] }, ["resources Invalid"]],
  [{ resources: ["*/*", "pods"] }, ["resources Invalid"]],
  [{ resources: ["*/log", "pods/log", ""] }, ["resources[1] Invalid", "resources[2] Required"]],
  [{ operations: ["*", "GET"] }, ["operations Invalid", "operations[1] NotSupported"]],
  [{ apiGroups: [], apiVersions: [""] }, ["apiGroups Required", "apiVersions[0] Required"]],
  [{ scope: "" }, ["scope NotSupported"]],
])("judges the rule %j", (change, expected) => {
  const rule = { operations: ["*"], apiGroups: [""], apiVersions: ["v1"], resources: ["pods"], ...change };
  expect(judge({ rules: [rule] })).toEqual(expected.map((cause) => `rules[0].${cause}`));
});

it.each([
  configuration({ sideEffects: "Unknown" }),
  configuration({ admissionReviewVersions: ["v2"] }),
  configuration({ objectSelector: { matchExpressions: [{ key: "a", operator: "In", values: ["-"] }] } }),
  configuration({}, {}),
])("lets an update keep old fault %#, but not bring it in", (faulty) => {
  expect(causes(ValidatingWebhookConfiguration.validateUpdate(faulty, faulty))).toEqual([]);
  expect(causes(ValidatingWebhookConfiguration.validateUpdate(configuration({}), faulty))).toHaveLength(1);
});

it("fills in a webhook", () => {
  expect(MutatingWebhookConfiguration.withDefaults(configuration({}) as never).webhooks?.[0]).toMatchObject({
    clientConfig: { service: { port: 443 } },
    failurePolicy: "Fail",
    matchPolicy: "Equivalent",
    namespaceSelector: {},
    objectSelector: {},
    reinvocationPolicy: "Never",
    timeoutSeconds: 10,
  });
});
