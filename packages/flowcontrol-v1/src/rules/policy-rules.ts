import { dnsLabel } from "@kubewright/core-utils";
import {
  all,
  type Check,
  each,
  fields,
  must,
  oneOf,
  type Rule,
  required,
  requiredAnd,
  unindexed,
  when,
} from "@kubewright/core-utils/rules";
import { wildcardAlone } from "@kubewright/meta-v1/shared";
import type { NonResourcePolicyRule, PolicyRulesWithSubjects, ResourcePolicyRule } from "../generated/types.js";
import { subject } from "./subjects.js";

function wildcardOr(list: Check<readonly string[]>): Check<readonly string[]> {
  return when((items) => items.includes("*"), wildcardAlone, list);
}

const verb = oneOf("get", "list", "watch", "create", "update", "patch", "delete", "deletecollection", "proxy");
const verbs: Check<readonly string[]> = requiredAnd(wildcardOr(each(verb, unindexed)));

const urlPath: Check<string> = must(
  (path) => path.startsWith("/") && !/ |\/\/|\*/.test(path.replace(/\/\*$/, "/")),
  'must be a path such as /healthz or /apis/*: "/" first, no space, no "//", and "*" only as the last segment',
);

const nonResourceRule: Rule<NonResourcePolicyRule> = fields({
  verbs,
  nonResourceURLs: requiredAnd(wildcardOr(each(urlPath))),
});

const resourceRule: Rule<ResourcePolicyRule> = all(
  fields({
    verbs,
    apiGroups: requiredAnd(wildcardAlone),
    resources: requiredAnd(wildcardAlone),
    namespaces: wildcardOr(each(dnsLabel)),
  }),
  when(({ clusterScope }) => !clusterScope, fields({ namespaces: required })),
);

export const policyRules: Rule<PolicyRulesWithSubjects> = all(
  fields({
    subjects: requiredAnd(each(subject)),
    resourceRules: each(resourceRule),
    nonResourceRules: each(nonResourceRule),
  }),
  when(
    ({ resourceRules, nonResourceRules }) => !resourceRules?.length && !nonResourceRules?.length,
    (_, at) => at.required("needs resourceRules or nonResourceRules"),
  ),
);
