import { causes, warnings } from "@kubewright/testing";
import { expect, it } from "vitest";
import {
  MutatingAdmissionPolicy,
  MutatingAdmissionPolicyBinding,
  ValidatingAdmissionPolicy,
  ValidatingAdmissionPolicyBinding,
} from "../src/generated/index.js";

const metadata = { name: "lamps" };
const rule = { operations: ["CREATE"], apiGroups: ["example.com"], apiVersions: ["v1"], resources: ["lamps"] };
const matchConstraints = { resourceRules: [rule] };
const deletions = { resourceRules: [{ ...rule, operations: ["DELETE"] }] };
const expression = "true";
const inSpec = (expected: string[]) => expected.map((cause) => `spec.${cause}`);
const validating = (spec: object) => ({ metadata, spec: { matchConstraints, validations: [{ expression }], ...spec } });
const audit = (key: string, valueExpression = "'a'") => ({ key, valueExpression });

it.each([
  [{ matchConstraints: deletions, paramKind: { apiVersion: "/v1", kind: "ConfigMap" } }, []],
  [{ matchConstraints: {} }, ["matchConstraints.resourceRules Required"]],
  [
    { matchConstraints: { resourceRules: [{ ...rule, resourceNames: ["a", "a", ".."] }] } },
    [
      "matchConstraints.resourceRules[0].resourceNames[1] Duplicate",
      "matchConstraints.resourceRules[0].resourceNames[2] Invalid",
    ],
  ],
  [{ paramKind: { apiVersion: "apps/", kind: "A_b" } }, ["paramKind.apiVersion Invalid", "paramKind.kind Invalid"]],
  [{ validations: [] }, ["auditAnnotations Required", "validations Required"]],
  [{ validations: [{ expression, message: "a\n", reason: "RequestEntityTooLarge" }] }, []],
  [
    { validations: [{ expression, message: "a\nb", reason: "Unauthorized" }] },
    ["validations[0].message Invalid", "validations[0].reason NotSupported"],
  ],
  [{ variables: [{ name: "namespace", expression }] }, ["variables[0].name Invalid"]],
  [
    { auditAnnotations: [audit("a"), audit("a"), audit("a/b")] },
    ["auditAnnotations[1].key Duplicate", "auditAnnotations[2].key Invalid"],
  ],
  [{ auditAnnotations: Array.from({ length: 21 }, (_, i) => audit(`a${i}`)) }, ["auditAnnotations Invalid"]],
  [{ auditAnnotations: [audit("a", `'${"a".repeat(5119)}'`)] }, ["auditAnnotations[0].valueExpression Required"]],
  [
    { matchConditions: Array.from({ length: 65 }, (_, i) => ({ name: `a${i}`, expression })) },
    ["matchConditions TooMany"],
  ],
])("judges validating policy %#", (spec, expected) => {
  expect(causes(ValidatingAdmissionPolicy.validate(validating(spec)))).toEqual(inSpec(expected));
});

it("warns of a repeated variable", () => {
  const result = ValidatingAdmissionPolicy.validate(
    validating({ variables: Array(2).fill({ name: "a", expression }) }),
  );
  expect([causes(result), warnings(result)]).toEqual([[], ["spec.variables[1].name"]]);
});

const jsonPatch = { expression: "[JSONPatch{op: 'remove', path: '/a'}]" };

it.each([
  [{}, []],
  [{ matchConstraints: deletions }, ["matchConstraints.resourceRules.operations NotSupported"]],
  [{ mutations: [], reinvocationPolicy: "" }, ["mutations Required", "reinvocationPolicy Required"]],
  [
    { mutations: [{ patchType: "ApplyConfiguration", jsonPatch }] },
    ["mutations[0].applyConfiguration Required", "mutations[0].jsonPatch Invalid"],
  ],
])("judges mutating policy %#", (change, expected) => {
  const spec = {
    matchConstraints,
    reinvocationPolicy: "Never",
    mutations: [{ patchType: "JSONPatch", jsonPatch }],
    ...change,
  };
  expect(causes(MutatingAdmissionPolicy.validate({ metadata, spec }))).toEqual(inSpec(expected));
});

it.each([
  [{ validationActions: ["Deny", "Warn", "Warn"] }, ["validationActions Invalid", "validationActions[2] Duplicate"]],
  [{ paramRef: {} }, ["paramRef Required", "paramRef.parameterNotFoundAction Required"]],
  [
    { paramRef: { name: "a", selector: {}, parameterNotFoundAction: "Deny" } },
    ["paramRef.name Forbidden", "paramRef.selector Forbidden"],
  ],
  [{ policyName: "Lamps" }, ["policyName Invalid"]],
])("judges the binding %j", (change, expected) => {
  const spec = { policyName: "lamps", validationActions: ["Audit"], ...change };
  expect(causes(ValidatingAdmissionPolicyBinding.validate({ metadata, spec }))).toEqual(inSpec(expected));
});

it("names matchResources as 1.31 does, and points at the real field", () => {
  const spec = { policyName: "lamps", validationActions: ["Audit"], matchResources: { matchPolicy: "Near" } };
  expect(
    ValidatingAdmissionPolicyBinding.validate({ metadata, spec }, { kubernetesVersion: "1.31" }).issues,
  ).toMatchObject([{ field: "spec.matchResouces.matchPolicy", path: ["spec", "matchResources", "matchPolicy"] }]);
});

it("binds no mutation to deletions", () => {
  const result = MutatingAdmissionPolicyBinding.validate({
    metadata,
    spec: { policyName: "lamps", matchResources: deletions },
  });
  expect(causes(result)).toEqual(["spec.matchResources.resourceRules.operations NotSupported"]);
});
