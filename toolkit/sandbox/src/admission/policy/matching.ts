/** Which requests a policy, a binding or a webhook is about. */
import type { MatchResources, NamedRuleWithOperations } from "@kubewright/admissionregistration-v1";
import { type LabelSelector, matchesSelector } from "@kubewright/meta-v1";
import { type Resource, versionOf } from "../../resources/resource.js";
import type { AdmissionRequest } from "../plugin.js";
import { nameOf, objectsOf } from "./request.js";

type Rules = readonly NamedRuleWithOperations[];

/** The version of the request's resource in which it matches. With no rules at all, every resource does. */
export async function matchedResource(request: AdmissionRequest, match: MatchResources): Promise<Resource | undefined> {
  const { resourceRules = [], excludeResourceRules = [], matchPolicy } = match;
  if (!selectsNamespace(request, match.namespaceSelector) || !selectsObject(request, match.objectSelector)) return;
  if (excludeResourceRules.length > 0 && (await covered(request, excludeResourceRules, matchPolicy))) return;
  return resourceRules.length > 0 ? covered(request, resourceRules, matchPolicy) : request.write.resource;
}

const names = (list: readonly string[] | undefined, name: string): boolean =>
  list !== undefined && (list.includes("*") || list.includes(name));

async function covered(request: AdmissionRequest, all: Rules, matchPolicy?: string): Promise<Resource | undefined> {
  const { resource } = request.write;
  const rules = all.filter((rule) => coversInSomeVersion(rule, request));
  const isNamedBy = (rule: NamedRuleWithOperations, { group, kind }: Resource) =>
    names(rule.apiGroups, group) && names(rule.apiVersions, versionOf(kind.apiVersion));
  if (rules.some((rule) => isNamedBy(rule, resource))) return resource;
  if (rules.length === 0 || matchPolicy === "Exact") return undefined;
  const equivalents = await request.server.resources.versionsOf(resource);
  return rules.flatMap((rule) => equivalents.filter((other) => isNamedBy(rule, other)))[0];
}

function coversInSomeVersion(rule: NamedRuleWithOperations, request: AdmissionRequest): boolean {
  const { write, operation } = request;
  const { plural, namespaced } = write.resource.kind;
  const isResource = (pattern: string): boolean => {
    const [resource = "", subresource = ""] = pattern.split("/");
    return names([resource], plural) && names([subresource], write.subresource ?? "");
  };
  return (
    names(rule.operations, operation) &&
    names([rule.scope ?? "*"], namespaced ? "Namespaced" : "Cluster") &&
    rule.resources?.some(isResource) &&
    (!rule.resourceNames?.length || rule.resourceNames.includes(nameOf(request)))
  );
}

const isBlank = (selector: LabelSelector | undefined): boolean =>
  !selector?.matchExpressions?.length && Object.keys(selector?.matchLabels ?? {}).length === 0;

const NAME_LABEL = "kubernetes.io/metadata.name";

/** What a selector asks of the one label that every namespace has. */
function onName({ matchLabels = {}, matchExpressions = [] }: LabelSelector = {}): LabelSelector {
  return {
    matchLabels: Object.fromEntries(Object.entries(matchLabels).filter(([key]) => key === NAME_LABEL)),
    matchExpressions: matchExpressions.filter(({ key }) => key === NAME_LABEL),
  };
}

/** Whether a match was given the benefit of the doubt, because it goes by labels of a namespace that is only presumed. */
export function hangsOnUnknownLabels({ server, write }: AdmissionRequest, match: MatchResources | undefined): boolean {
  if (!server.presumedNamespaces.has(write.namespace)) return false;
  const { matchLabels = {}, matchExpressions = [] } = match?.namespaceSelector ?? {};
  return [...Object.keys(matchLabels), ...matchExpressions.map(({ key }) => key)].some((key) => key !== NAME_LABEL);
}

/** A Namespace is selected by its own labels, and any other cluster-wide object always. */
function selectsNamespace({ server, write, object }: AdmissionRequest, selector: LabelSelector | undefined): boolean {
  const isNamespace = write.resource.key === "namespaces";
  if (isBlank(selector) || !(isNamespace || write.namespace)) return true;
  if (server.presumedNamespaces.has(write.namespace))
    return matchesSelector(onName(selector), { [NAME_LABEL]: write.namespace });
  const stored = server.store.get("namespaces", "", isNamespace ? write.name : write.namespace)?.object;
  const namespace = isNamespace && !write.subresource ? (object ?? stored) : stored;
  return matchesSelector(selector, namespace?.metadata.labels);
}

function selectsObject(request: AdmissionRequest, selector: LabelSelector | undefined): boolean {
  if (isBlank(selector)) return true;
  return Object.values(objectsOf(request)).some((one) => one && matchesSelector(selector, one.metadata?.labels));
}
