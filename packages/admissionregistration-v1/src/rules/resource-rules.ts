/** Which requests a webhook or policy applies to. */

import { pathSegment } from "@kubewright/core-utils";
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
  unique,
} from "@kubewright/core-utils/rules";
import { wildcardAlone } from "@kubewright/meta-v1/shared";
import { labelSelector } from "@kubewright/meta-v1/shared/selectors";
import type { MatchResources, NamedRuleWithOperations, RuleWithOperations } from "../generated/types.js";

/** `pods/*` covers `pods/log`, but the server minds only when the wider one comes first. */
const noSubresourceCoveredEarlier: Check<readonly string[]> = (resources, at) => {
  const earlier = new Set<string>();
  for (const [index, name] of resources.entries()) {
    const slash = name.indexOf("/");
    if (slash < 0) continue;
    const wider = [`${name.slice(0, slash)}/*`, `*${name.slice(slash)}`].find((pattern) => earlier.has(pattern));
    if (wider) at.index(index).invalid(`must be left out, as ${at.show(wider)} covers it`);
    earlier.add(name);
  }
};

// Of the resources without a subresource, the server holds only the last against "*".
function hasNoResourceAfterWildcard(resources: readonly string[]): boolean {
  return !resources.includes("*") || resources.findLast((name) => name !== "" && !name.includes("/")) === "*";
}

const resources: Check<readonly string[]> = requiredAnd(
  each(required),
  noSubresourceCoveredEarlier,
  must((names) => names.length < 2 || !names.includes("*/*"), 'must be "*/*" alone, or a list without "*/*"'),
  must(hasNoResourceAfterWildcard, 'can list only subresources, such as pods/log, next to "*"'),
);

export const ruleWithOperations: Rule<RuleWithOperations> = fields({
  operations: requiredAnd(wildcardAlone, each(oneOf("*", "CREATE", "UPDATE", "DELETE", "CONNECT"))),
  apiGroups: requiredAnd(wildcardAlone),
  apiVersions: requiredAnd(wildcardAlone, each(required)),
  resources,
  scope: oneOf("*", "Cluster", "Namespaced"),
});

const namedRule: Rule<NamedRuleWithOperations> = all(
  ruleWithOperations,
  fields({ resourceNames: all(each(pathSegment), unique) }),
);

export const matchPolicy: Check<string> = oneOf("Equivalent", "Exact");

export const matchResources: Rule<MatchResources> = fields({
  matchPolicy,
  namespaceSelector: labelSelector,
  objectSelector: labelSelector,
  resourceRules: each(namedRule),
  excludeResourceRules: each(namedRule),
});

const mutableOperation = oneOf("*", "CREATE", "UPDATE", "CONNECT");

/** A deletion carries no object to change. The server names no index here. */
export const onlyMutableOperations: Rule<MatchResources> = fields({
  resourceRules: each(fields({ operations: each(mutableOperation, (at, index) => at.inside(index)) }), (at, index) =>
    at.inside(index),
  ),
});
