import type { Resource } from "@kubewright/client";
import { groupOf } from "@kubewright/core-utils";
import { LEASES } from "./election/lease.js";
import { EVENTS } from "./helpers/events.js";
import { hasStatusSubresource } from "./helpers/status.js";
import type { ControllerOptions } from "./options.js";
import { ownedBy } from "./related.js";

/** An item of the `rules` of a Role or a ClusterRole. */
export interface PolicyRule {
  apiGroups: string[];
  resources: string[];
  resourceNames?: string[];
  verbs: string[];
}

const READ = ["get", "list", "watch"];

/**
 * What a controller with these options must be allowed. Add a rule for anything else that its reconcile does.
 *
 * @example
 * ClusterRole.create({ metadata: { name: "site-operator" }, rules: rbacRules(Site, options) });
 */
export function rbacRules<R extends Resource>(kind: R, options: Partial<ControllerOptions<R>>): PolicyRule[] {
  const rules = new Map<string, PolicyRule>();
  function allow(on: Resource, verbs: readonly string[], subresource?: string): void {
    const resource = subresource ? `${on.plural}/${subresource}` : on.plural;
    const key = `${groupOf(on.apiVersion)} ${resource}`;
    const all = new Set([...(rules.get(key)?.verbs ?? []), ...verbs]);
    rules.set(key, { apiGroups: [groupOf(on.apiVersion)], resources: [resource], verbs: [...all] });
  }

  const owned = ownedBy(kind, options.owns);
  allow(kind, options.finalizer ? [...READ, "patch"] : READ);
  if (hasStatusSubresource(kind)) allow(kind, ["get", "patch", "update"], "status");
  // Some clusters ask this of whoever sets `blockOwnerDeletion`.
  if (owned.length > 0) allow(kind, ["update"], "finalizers");
  for (const one of owned) allow(one.kind, [...READ, "create", "patch", "update", "delete"]);
  for (const one of options.watches ?? []) allow(one.kind, READ);
  allow(EVENTS, ["create", "patch"]);
  return [...rules.values()];
}

/** What leader election on the Lease of this name must be allowed, in the Lease's namespace. */
export function leaseRules(name: string): PolicyRule[] {
  const leases = { apiGroups: [groupOf(LEASES.apiVersion)], resources: [LEASES.plural] };
  // RBAC cannot limit a create by name.
  return [
    { ...leases, verbs: ["create"] },
    { ...leases, resourceNames: [name], verbs: ["get", "update"] },
  ];
}
