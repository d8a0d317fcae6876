/** Random admission policies, each bound to one namespace. */
import type { Json, JsonObject } from "../../json.js";
import type { Random } from "../../mutate/random.js";
import { fewOf, manifest, someFields, someOf } from "./choices.js";
import * as expressions from "./policy-expressions.js";

const GROUP = "admissionregistration.k8s.io";

/** MutatingAdmissionPolicy is in beta in the newest release whose server can be had. */
const POLICY_VERSIONS = { Validating: `${GROUP}/v1`, Mutating: `${GROUP}/v1beta1` };

type Sort = "Validating" | "Mutating";

export const creating = (group: string, ...resources: string[]): JsonObject => ({
  apiGroups: [group],
  apiVersions: ["*"],
  operations: ["CREATE"],
  resources,
});

const PODS = [creating("", "pods")];
const WORKLOADS = [
  creating("", "replicationcontrollers"),
  creating("apps", "deployments", "replicasets", "statefulsets", "daemonsets"),
  creating("batch", "jobs", "cronjobs"),
];
const OTHERS = [creating("", "services", "configmaps", "persistentvolumeclaims"), creating("*", "ingresses")];

const SELECTORS: readonly Json[] = [
  { matchLabels: { team: "till" } },
  { matchExpressions: [{ key: "team", operator: "NotIn", values: ["stock"] }] },
  { matchExpressions: [{ key: "team", operator: "DoesNotExist" }] },
];

/** A policy and its binding, which share a name. */
export function boundPolicy(sort: Sort, name: string, policy: JsonObject, binding: JsonObject): JsonObject[] {
  const [apiVersion, kind] = [POLICY_VERSIONS[sort], `${sort}AdmissionPolicy`];
  return [
    manifest(apiVersion, kind, { name }, { spec: policy }),
    manifest(apiVersion, `${kind}Binding`, { name }, { spec: { policyName: name, ...binding } }),
  ];
}

export function parameters(random: Random, namespace: string): JsonObject[] {
  return someOf(random, 0.85, ["first", "second"]).map((name) => {
    const data = { replicas: random.pick(["2", "3", "many"]), teams: random.pick(["till", "till,stock"]) };
    return manifest("v1", "ConfigMap", { name, namespace, labels: { holds: "parameters" } }, { data });
  });
}

/** What both sorts have in common. `refs` are the ways to name parameters, if the policy has any. */
function frame(random: Random, namespace: string, resourceRules: JsonObject[], refs: JsonObject[] | undefined) {
  const conditions = random.chance(0.35) ? fewOf(random, 2, expressions.CONDITIONS) : [];
  const narrowing = () =>
    someFields(random, 0.15, {
      objectSelector: SELECTORS,
      excludeResourceRules: [[creating("apps", "*")], [{ ...creating("*", "*"), scope: "Cluster" }], PODS],
      matchPolicy: ["Exact"],
    });
  const policy: JsonObject = {
    failurePolicy: random.pick(["Fail", "Fail", "Ignore"]),
    matchConstraints: {
      resourceRules,
      ...narrowing(),
      ...someFields(random, 0.15, { namespaceSelector: [{ matchLabels: { tier: "live" } }] }),
    },
    matchConditions: conditions.map((expression, index) => ({ name: `condition-${index}`, expression })),
    variables: [...expressions.VARIABLES],
    ...(refs && { paramKind: { apiVersion: "v1", kind: "ConfigMap" } }),
  };
  const parameterNotFoundAction = random.pick(["Allow", "Deny"]);
  const binding: JsonObject = {
    matchResources: {
      namespaceSelector: { matchLabels: { "kubernetes.io/metadata.name": namespace } },
      ...narrowing(),
    },
    ...(refs && random.chance(0.9) && { paramRef: { ...random.pick(refs), parameterNotFoundAction } }),
  };
  return { policy, binding };
}

export function validatingPolicy(random: Random, namespace: string, index: number): JsonObject[] {
  const isAboutPods = random.chance(0.65);
  const rules = isAboutPods
    ? random.pick([PODS, WORKLOADS, [...PODS, ...WORKLOADS]])
    : [...PODS, ...WORKLOADS, ...OTHERS];
  const refs: JsonObject[] = [
    { name: "first" },
    { name: "second", namespace },
    { selector: { matchLabels: { holds: "parameters" } } },
  ];
  const hasParameters = random.chance(0.3);
  const { policy, binding } = frame(random, namespace, rules, hasParameters ? refs : undefined);
  const validations = [
    ...fewOf(random, 2, isAboutPods ? expressions.ON_PODS : expressions.ON_ANY_OBJECT),
    ...(hasParameters ? [random.pick(expressions.WITH_PARAMETERS)] : []),
  ].map((expression) => ({
    expression,
    ...someFields(random, 0.3, {
      reason: ["Forbidden"],
      messageExpression: ["'not for ' + object.metadata.labels.team"],
    }),
  }));
  const audited = someFields(random, 0.1, {
    auditAnnotations: [[{ key: "team", valueExpression: "string(object.metadata.labels.team)" }]],
  });
  const validationActions = random.pick([["Deny"], ["Deny"], ["Deny", "Audit"], ["Warn"], ["Audit"]]);
  return boundPolicy(
    "Validating",
    `${namespace}-${index}`,
    { ...policy, validations, ...audited },
    { ...binding, validationActions },
  );
}

/** One in a namespace, with one object as its parameters, because a server runs several in no fixed order. */
export function mutatingPolicy(random: Random, namespace: string): JsonObject[] {
  const isAboutPods = random.chance(0.7);
  const hasParameters = random.chance(0.2);
  const rules = isAboutPods ? PODS : [...PODS, ...WORKLOADS, ...OTHERS];
  const { policy, binding } = frame(random, namespace, rules, hasParameters ? [{ name: "first" }] : undefined);
  const mutations = [
    ...fewOf(random, 3, isAboutPods ? expressions.CHANGING_PODS : expressions.CHANGING_ANY_OBJECT),
    ...(hasParameters ? expressions.CHANGING_WITH_PARAMETERS : []),
  ];
  const reinvocationPolicy = random.pick(["Never", "IfNeeded"]);
  return boundPolicy("Mutating", namespace, { ...policy, mutations, reinvocationPolicy }, binding);
}
