/** What validating and mutating policies share, and what their bindings do. */

import { dns1035Label, dnsSubdomain, pathSegment } from "@kubewright/core-utils";
import {
  all,
  type Check,
  type Draft,
  fields,
  ifKnown,
  must,
  newObject,
  oneOf,
  type Place,
  placed,
  type Rule,
  ratcheting,
  required,
  requiredAnd,
  sameValue,
  when,
} from "@kubewright/core-utils/rules";
import { kindName } from "@kubewright/core-utils/shared";
import { labelSelector } from "@kubewright/meta-v1/shared/selectors";
import type { MutatingAdmissionPolicyBindingSpec, MutatingAdmissionPolicySpec, ParamRef } from "../generated/types.js";
import { matchConditions, variables } from "./expressions.js";
import { matchResources } from "./resource-rules.js";
import { failurePolicy } from "./webhooks.js";

function isApiVersion(text: string): boolean {
  const slash = text.indexOf("/");
  return (slash < 1 || dnsSubdomain.test(text.slice(0, slash))) && dns1035Label.test(text.slice(slash + 1));
}

const apiVersion: Check<string> = must(
  isApiVersion,
  "must be a version, or a group and a version such as example.com/v1",
);

type Policy = { spec?: Draft<MutatingAdmissionPolicySpec> };

function keepsConditions(old: Policy, at: Place): boolean {
  const inputs = ({ spec }: Policy): unknown[] => [spec?.paramKind, spec?.matchConditions];
  return ifKnown(at, () => sameValue(inputs(newObject<Policy>(at)), inputs(old))) ?? true;
}

export const policySpec: Rule<MutatingAdmissionPolicySpec> = fields({
  failurePolicy,
  paramKind: fields({ apiVersion: requiredAnd(apiVersion), kind: requiredAnd(kindName) }),
  matchConstraints: requiredAnd(matchResources, fields({ resourceRules: required })),
  matchConditions: ratcheting(keepsConditions, matchConditions),
  variables,
});

const paramRef: Rule<ParamRef> = all(
  fields({ name: pathSegment, selector: labelSelector, parameterNotFoundAction: requiredAnd(oneOf("Allow", "Deny")) }),
  when(
    ({ name, selector }) => name !== undefined && selector,
    (_, at) => {
      at.field("name").forbidden("cannot be set together with selector");
      at.field("selector").forbidden("cannot be set together with name");
    },
  ),
  when(
    ({ name, selector }) => name === undefined && !selector,
    (_, at) => at.required("needs name or selector"),
  ),
);

export const bindingSpec: Rule<MutatingAdmissionPolicyBindingSpec> = fields({
  policyName: requiredAnd(dnsSubdomain),
  paramRef,
  // The server of 1.31 misspells the field.
  matchResources: placed((at) => (at.release <= 31 ? at.renamed("matchResouces") : at), matchResources),
});
