/** What admission and controllers go by in a cluster. The links say for themselves what they need. */
import { builtInKinds } from "@kubewright/catalog";
import { groupOf } from "@kubewright/core-utils";
import type { Fields } from "@kubewright/core-utils/rules";
import type { LinkedInput } from "../links/deploy.js";
import { BINDINGS as ROLE_BINDINGS } from "../links/model/bindings.js";
import { CLUSTER_ROLE, ROLE } from "../links/model/built-in.js";
import { Cursor } from "../links/model/cursor.js";
import { type GroupKind, groupIn, type Held, heldOf, type Sought, typeOf } from "../links/model/held.js";
import { customMakersOf } from "../links/model/makers.js";
import { SCALERS } from "../links/model/scalers.js";
import { templateOf, WORKLOADS } from "../links/model/workloads.js";

/** One is sought by the kind that it defines, such as `Widget.example.com`, since an input does not tell its plural. */
export const DEFINITION = "CustomResourceDefinition.apiextensions.k8s.io";

const admission = (kind: string): GroupKind => `${kind}.admissionregistration.k8s.io`;
const POLICIES = ["ValidatingAdmissionPolicy", "MutatingAdmissionPolicy"].map(admission);
const BINDINGS = ["ValidatingAdmissionPolicyBinding", "MutatingAdmissionPolicyBinding"].map(admission);
const WEBHOOKS = ["ValidatingWebhookConfiguration", "MutatingWebhookConfiguration"].map(admission);
const POD_CLASSES = ["PriorityClass.scheduling.k8s.io", "RuntimeClass.node.k8s.io"];
const [STORAGE_CLASS, INGRESS_CLASS] = ["StorageClass.storage.k8s.io", "IngressClass.networking.k8s.io"];
const [CLAIM, INGRESS] = ["PersistentVolumeClaim", "Ingress.networking.k8s.io"];
const [BUDGET, AUTOSCALER] = ["PodDisruptionBudget.policy", "HorizontalPodAutoscaler.autoscaling"];

/** Kinds that are listed even where a few names are needed, so that the nearest name can be offered. */
export const LISTED: readonly GroupKind[] = ["ConfigMap", "Secret", "Service", "ServiceAccount", CLAIM, ROLE];

const USUAL: readonly GroupKind[] = [
  ...[...POLICIES, ...BINDINGS, ...WEBHOOKS, ...POD_CLASSES, STORAGE_CLASS, INGRESS_CLASS, CLUSTER_ROLE],
  ...[...LISTED, ...WORKLOADS.keys(), ...SCALERS.keys(), ...customMakersOf("Secret")],
  ...["ResourceQuota", "LimitRange", INGRESS, BUDGET, "NetworkPolicy.networking.k8s.io"],
  ...ROLE_BINDINGS,
  ...["ResourceClaim", "ResourceClaimTemplate"].map((kind) => `${kind}.resource.k8s.io`),
];

/** All that the usual deploy into these namespaces needs; `undefined` stands for all of them. */
export function usualNeeds(namespaces: readonly (string | undefined)[]): Sought[] {
  return namespaces.flatMap((namespace) => [
    { type: "Namespace", namespace: "", name: namespace },
    ...USUAL.map((type) => ({ type, namespace })),
    // Node ports are shared by all namespaces.
    { type: "Service", namespace: undefined },
  ]);
}

/** The namespaces that the inputs go into. */
export function namespacesOf(inputs: readonly LinkedInput[]): string[] {
  return [...new Set(inputs.flatMap((input) => heldOf(input, true)?.namespace || []))];
}

/** What these inputs need, given what is known to exist so far. One need may be listed many times. */
export function needsOf(inputs: readonly LinkedInput[], existing: readonly Fields[]): Sought[] {
  const objects = [...existing, ...inputs.map(({ object }) => object)];
  const metered = objects.filter(({ kind }) => kind === "ResourceQuota").length > 0;
  return [
    ...[...POLICIES, ...BINDINGS, ...WEBHOOKS].map((type) => ({ type, namespace: "" })),
    ...inputs.flatMap((input) => heldOf(input, true) ?? []).flatMap((held) => needsOfInput(held, metered)),
    ...parameterNeeds(objects, namespacesOf(inputs)),
  ];
}

function needsOfInput(held: Held, isMetered: boolean): Sought[] {
  const { type, namespace, name, written } = held;
  const needs: Sought[] = definitionOf(type);
  if (namespace === undefined) return needs;
  const here = (...types: GroupKind[]) => needs.push(...types.map((one) => ({ type: one, namespace })));
  if (type === DEFINITION) needs.push(...definitionOf(definedBy(written)));
  else if (name !== undefined) needs.push({ type, namespace, name });
  if (!namespace) return needs;

  needs.push({ type: "Namespace", namespace: "", name: namespace });
  here("ResourceQuota");
  const podSpec = WORKLOADS.has(type) ? templateOf(held, written)?.at("spec") : undefined;
  if (podSpec) {
    const account = podSpec.at("serviceAccountName").text ?? podSpec.at("serviceAccount").text;
    if (account) needs.push({ type: "ServiceAccount", namespace, name: account });
    here(...POD_CLASSES);
  }
  const makesClaims =
    written.at("spec", "volumeClaimTemplates").isSet ||
    podSpec?.at("volumes").mayHave((one) => one.at("ephemeral").isSet);
  if (makesClaims) here(CLAIM);
  if (makesClaims || type === CLAIM) here(STORAGE_CLASS);
  if (podSpec || type === CLAIM) here("LimitRange");
  if (isMetered && (podSpec || type === AUTOSCALER || type === "ResourceQuota")) here(...WORKLOADS.keys(), AUTOSCALER);
  if (type === BUDGET) here(BUDGET);
  if (type === INGRESS) here(INGRESS_CLASS);
  if (type === "Service" && namesNodePort(written.at("spec"))) needs.push({ type, namespace: undefined });
  return needs;
}

function namesNodePort(spec: Cursor): boolean {
  return !!spec.at("healthCheckNodePort").number || spec.at("ports").items.some((port) => port.at("nodePort").number);
}

/** The kind that a CustomResourceDefinition defines. */
export function definedBy(definition: Cursor): GroupKind {
  return `${definition.at("spec", "names", "kind").text}.${definition.at("spec", "group").text}`;
}

const BUILT_IN_GROUPS = new Set(builtInKinds.map(({ apiVersion }) => groupOf(apiVersion)));

/** Whether the API server itself serves the kind's group, if it is switched on. */
export function isOfBuiltInGroup(type: GroupKind): boolean {
  return BUILT_IN_GROUPS.has(groupIn(type));
}

/** The definition of a kind, unless it is built in. */
export function definitionOf(type: GroupKind): Sought[] {
  return isOfBuiltInGroup(type) ? [] : [{ type: DEFINITION, namespace: "", name: type }];
}

/** The parameters that the policies among `objects` read when something is written to one of `namespaces`. */
export function parameterNeeds(objects: readonly Fields[], namespaces: readonly (string | undefined)[]): Sought[] {
  const cursors = objects.map((object) => new Cursor(object));
  return POLICIES.flatMap((policyType, index) => {
    const policies = cursors.filter((one) => typeOf(one) === policyType);
    const kinds = new Map(
      policies.map((one) => [one.at("metadata", "name").text, typeOf(one.at("spec", "paramKind"))]),
    );
    return cursors
      .filter((one) => typeOf(one) === BINDINGS[index])
      .flatMap((binding) => {
        const [type, reference] = [kinds.get(binding.at("spec", "policyName").text), binding.at("spec", "paramRef")];
        if (type === undefined || !reference.isSet) return [];
        const [stated, name] = [reference.at("namespace").text, reference.at("name").text];
        const places = stated ? [stated] : namespaces.length > 0 ? namespaces : [undefined];
        return [...definitionOf(type), ...places.map((namespace) => ({ type, namespace, name }))];
      });
  });
}
