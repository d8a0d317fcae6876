import { qualifiedName } from "@kubewright/core-utils";
import {
  all,
  type Check,
  changes,
  each,
  eachKey,
  eachValue,
  fields,
  must,
  orEmpty,
  type Place,
  type Rule,
  sameValue,
  type UpdateRule,
  unindexed,
  when,
} from "@kubewright/core-utils/rules";
import type { KindRules } from "@kubewright/meta-v1/shared";
import type { ResourceList } from "../defaults/resource-list.js";
import type { ResourceQuota, ResourceQuotaSpec, ScopedResourceSelectorRequirement } from "../generated/types.js";
import { isStandardQuotaResource, resourceQuantity } from "./resource-names.js";

const quotaResourceName: Check<string> = (name, at) => {
  if (name.includes("/") || isStandardQuotaResource(name)) qualifiedName(name, at);
  else at.invalid('must be a standard resource such as requests.cpu or pods, or have a "/", as count/jobs.batch does');
};

const amounts: Check<ResourceList> = all(eachKey(quotaResourceName), eachValue(resourceQuantity));

const podResources = ["pods", "cpu", "memory", "requests.cpu", "requests.memory", "limits.cpu", "limits.memory"];

/** The standard resources that a quota with each scope can limit. */
const resourcesByScope: ReadonlyMap<string, readonly string[]> = new Map([
  ["BestEffort", ["pods"]],
  ["CrossNamespacePodAffinity", podResources],
  ["NotBestEffort", podResources],
  ["NotTerminating", podResources],
  ["PriorityClass", podResources],
  ["Terminating", podResources],
  ["VolumeAttributesClass", ["persistentvolumeclaims", "requests.storage"]],
]);

function resourcesOf(scope: string, at: Place): readonly string[] | undefined {
  return scope === "VolumeAttributesClass" && at.release < 33 ? undefined : resourcesByScope.get(scope);
}

const scopeName: Check<string> = (scope, at) => {
  if (resourcesOf(scope, at)) return;
  if (resourcesByScope.has(scope)) at.invalid("is a scope from Kubernetes 1.33 on");
  else at.invalid(`must be one of ${[...resourcesByScope.keys()].filter((name) => resourcesOf(name, at)).join(", ")}`);
};

function checkScopes(scopes: readonly string[], spec: { readonly hard?: object }, at: Place): void {
  const given = new Set(scopes);
  for (const scope of given) {
    if (given.has(`Not${scope}`) && resourcesByScope.has(`Not${scope}`)) {
      at.inside(scopes.indexOf(scope)).invalid(`can have ${scope} or Not${scope}, but not both`);
    }
    const allowed = resourcesOf(scope, at);
    if (!allowed) continue;
    const limited = at.separately(() => Object.keys(spec.hard ?? {}));
    const misfit = limited.find((name) => isStandardQuotaResource(name) && !allowed.includes(name));
    if (misfit === undefined) continue;
    at.inside(scopes.indexOf(scope)).invalid(
      `the scope ${scope} cannot limit ${at.show(misfit)}, only ${allowed.join(", ")}`,
    );
  }
}

const operators = ["In", "NotIn", "Exists", "DoesNotExist"];
const takesValues = (scope: string): boolean => scope === "PriorityClass" || scope === "VolumeAttributesClass";

const requirement: Rule<ScopedResourceSelectorRequirement> = all(
  fields({
    scopeName: orEmpty(scopeName),
    operator: orEmpty(must((operator) => operators.includes(operator), `must be one of ${operators.join(", ")}`)),
  }),
  when(
    ({ scopeName = "", operator = "" }) =>
      resourcesByScope.has(scopeName) &&
      !takesValues(scopeName) &&
      operator !== "Exists" &&
      operators.includes(operator),
    (_, at) => at.field("operator").invalid("must be Exists, as this scope has no values"),
  ),
  ({ operator, values = [] }, at) => {
    if ((operator === "In" || operator === "NotIn") && values.length === 0) {
      at.field("values").required(`needs at least one value when the operator is ${operator}`);
    } else if ((operator === "Exists" || operator === "DoesNotExist") && values.length > 0) {
      at.field("values").invalid(`must be empty when the operator is ${operator}`);
    }
  },
);

const quotaSpec: Rule<ResourceQuotaSpec> = all(
  fields({
    hard: amounts,
    scopes: each(scopeName, unindexed),
    scopeSelector: fields({ matchExpressions: each(requirement, unindexed) }),
  }),
  (spec, at) => checkScopes(spec.scopes ?? [], spec, at.field("scopes")),
  (spec, at) => {
    const scopes = spec.scopeSelector?.matchExpressions?.map(({ scopeName = "" }) => scopeName) ?? [];
    checkScopes(scopes, spec, at.field("scopeSelector", "matchExpressions"));
  },
);

const sameScopes: UpdateRule<string[] | undefined> = (after, before, at) => {
  if (sameValue([...new Set(after)].sort(), [...new Set(before)].sort())) return;
  at.invalid("is immutable: keep the old scopes, or delete the quota and create it anew");
};

const quotaStatus: Rule<ResourceQuota> = fields({ status: fields({ hard: amounts, used: amounts }) });

export const resourceQuotaRules: KindRules<ResourceQuota> = {
  laxNameOnUpdate: true,
  always: fields({ spec: quotaSpec }),
  update: changes({ spec: changes({ scopes: sameScopes }) }),
  statusUpdate: (after, _, at) => quotaStatus(after, at),
};
