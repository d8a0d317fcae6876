import { causes } from "@kubewright/testing";
import { expect, it } from "vitest";
import { ClusterRole, ClusterRoleBinding, Role, RoleBinding } from "../src/generated/index.js";

const metadata = { name: "shop:Reader" };
const urls = { verbs: ["get"], nonResourceURLs: ["/metrics"] };

it.each([
  [Role, { verbs: ["get"], apiGroups: [""], resources: ["pods"] }, []],
  [Role, { verbs: [] }, ["apiGroups Required", "resources Required", "verbs Required"]],
  [Role, urls, ["nonResourceURLs Invalid"]],
  [ClusterRole, { ...urls, resources: [] }, []],
  [ClusterRole, { ...urls, resourceNames: ["a"] }, ["nonResourceURLs Invalid"]],
])("judges rule %#", (kind, rule, expected) => {
  expect(causes(kind.validate({ metadata, rules: [rule] }))).toEqual(expected.map((cause) => `rules[0].${cause}`));
});

it.each([
  [[{}], []],
  [[], [" Required"]],
  [[{ matchLabels: { "-": "a" } }], ["[0] Invalid", "[0].matchLabels Invalid"]],
])("judges the aggregation of %j", (clusterRoleSelectors, expected) => {
  const result = ClusterRole.validate({ metadata, aggregationRule: { clusterRoleSelectors } });
  expect(causes(result)).toEqual(expected.map((cause) => `aggregationRule.clusterRoleSelectors${cause}`));
});

const binding = { metadata, roleRef: { kind: "ClusterRole", name: "view" } } as const;
const account = { kind: "ServiceAccount", name: "web" };

it.each([
  [RoleBinding, { subjects: [account, { kind: "User", name: "Any/one" }] }, []],
  [ClusterRoleBinding, { subjects: [account] }, ["subjects[0].namespace Required"]],
  [
    RoleBinding,
    { subjects: [{ ...account, name: "Web", apiGroup: "v1" }] },
    ["subjects[0].apiGroup NotSupported", "subjects[0].name Invalid"],
  ],
  [
    RoleBinding,
    { subjects: [{ kind: "Group", apiGroup: "v1" }] },
    ["subjects[0].apiGroup NotSupported", "subjects[0].name Required"],
  ],
  [RoleBinding, { subjects: [{ name: "a" }] }, ["subjects[0].kind NotSupported"]],
  [
    ClusterRoleBinding,
    { roleRef: { kind: "Role", name: "a/b" } },
    ["roleRef.kind NotSupported", "roleRef.name Invalid"],
  ],
])("judges binding %#", (kind, change, expected) => {
  expect(causes(kind.validate({ ...binding, ...change }))).toEqual(expected);
});

it("fills in API groups, and keeps roleRef fixed", () => {
  const filled = RoleBinding.withDefaults({ ...binding, subjects: [{ kind: "User", name: "a" }] });
  expect([filled.roleRef.apiGroup, filled.subjects?.[0]?.apiGroup]).toEqual(Array(2).fill("rbac.authorization.k8s.io"));
  expect(causes(RoleBinding.validateUpdate(binding, filled))).toEqual([]);
  const moved = { ...binding, roleRef: { kind: "Role", name: "view" } };
  expect(causes(RoleBinding.validateUpdate(binding, moved))).toEqual(["roleRef Invalid"]);
});
