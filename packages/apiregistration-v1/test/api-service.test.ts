import { causes } from "@kubewright/testing";
import { expect, it } from "vitest";
import { APIService } from "../src/generated/index.js";

const service = { namespace: "shop", name: "api" };
const apiService = (spec: object, metadata: object = { name: "v2.example.com" }) => ({
  metadata,
  spec: { group: "example.com", version: "v2", groupPriorityMinimum: 20_000, versionPriority: 1000, ...spec },
});

it.each([
  [apiService({ service, insecureSkipTLSVerify: true }), []],
  [apiService({ version: "v3" }), ["metadata.name Invalid"]],
  [apiService({}, { generateName: "v2." }), ["metadata.generateName Invalid", "metadata.name Invalid"]],
  [apiService({ group: "" }, { name: "v2." }), ["spec.group Required"]],
  [
    apiService({ groupPriorityMinimum: 0, versionPriority: 1001 }),
    ["spec.groupPriorityMinimum Invalid", "spec.versionPriority Invalid"],
  ],
  [
    apiService({ caBundle: "AAAA", insecureSkipTLSVerify: true }),
    ["spec.caBundle Invalid", "spec.insecureSkipTLSVerify Invalid"],
  ],
  [apiService({ service, caBundle: "AAAA", insecureSkipTLSVerify: true }), ["spec.insecureSkipTLSVerify Invalid"]],
  [apiService({ service: { name: "api", port: 0 } }), ["spec.service.namespace Required", "spec.service.port Invalid"]],
])("judges %j", (object, expected) => {
  expect(causes(APIService.validate(object))).toEqual(expected);
});

it("fills in the port", () => {
  expect(APIService.withDefaults(apiService({ service })).spec.service).toEqual({ ...service, port: 443 });
});
