/** From the stored policies and bindings to those that a request meets, each with its parameters. */
import type { MatchResources, ParamKind, ParamRef } from "@kubewright/admissionregistration-v1";
import { quote } from "@kubewright/core-utils";
import { matchesSelector } from "@kubewright/meta-v1";
import type { ApiObject } from "../../object.js";
import { inVersion } from "../../resources/conversion.js";
import type { Resource } from "../../resources/resource.js";
import type { Missing } from "../../status.js";
import type { Entry } from "../../store/store.js";
import type { AdmissionRequest, Finding } from "../plugin.js";
import { unknownIn } from "../unknowns.js";
import { hangsOnUnknownLabels, matchedResource } from "./matching.js";

/** The keys under which the policies of one plugin and their bindings are stored. */
export interface PolicyKeys {
  readonly policies: string;
  readonly bindings: string;
}

interface PolicySpec {
  readonly matchConstraints?: MatchResources;
  readonly paramKind?: ParamKind;
  readonly failurePolicy?: string;
}

interface BindingSpec {
  readonly policyName?: string;
  readonly matchResources?: MatchResources;
  readonly paramRef?: ParamRef;
}

export type WithSpec<Spec> = ApiObject & { readonly spec: Spec };

/** One run of a policy. */
export interface Invocation<Policy = PolicySpec, Binding = BindingSpec> {
  readonly policy: WithSpec<Policy>;
  readonly binding: WithSpec<Binding>;
  readonly params: ApiObject | undefined;
  /** The version in which the policy sees the request. */
  readonly resource: Resource;
  /** False if it is not known whether the request's namespace is selected, which has been told. */
  readonly isSelected: boolean;
}

export interface Met<Policy, Binding> {
  readonly invocations: readonly Invocation<Policy, Binding>[];
  /** Of bindings whose parameters cannot be had. Each refuses the request, whatever the binding's actions. */
  readonly faults: readonly Finding[];
}

const byName = (a: Entry, b: Entry): number => (a.name < b.name ? -1 : 1);

/** A server takes them in no fixed order. Here they go by the names of their bindings. */
export async function policiesMet<Policy extends PolicySpec, Binding extends BindingSpec>(
  request: AdmissionRequest,
  keys: PolicyKeys,
): Promise<Met<Policy, Binding>> {
  const { server, write } = request;
  const invocations: Invocation<Policy, Binding>[] = [];
  const faults: Finding[] = [];
  for (const { object } of server.store.all(keys.bindings).sort(byName)) {
    const binding = object as WithSpec<Binding>;
    const policy = server.store.get(keys.policies, "", binding.spec?.policyName ?? "")?.object as WithSpec<Policy>;
    const resource = policy?.spec?.matchConstraints && (await matchedResource(request, policy.spec.matchConstraints));
    if (!resource) continue;

    const { paramKind } = policy.spec;
    const source = paramKind && (await server.resources.ofKind(paramKind.apiVersion, paramKind.kind));
    let found: Parameters = [undefined];
    // A kind that the server lacks is a fault of the policy, so it refuses even what the binding leaves out.
    if (paramKind && !source) found = unserved(request, paramKind, binding.spec.paramRef);
    else if (!(await matchedResource(request, binding.spec.matchResources ?? {}))) continue;
    else if (source && binding.spec.paramRef) found = parametersOf(request, source, binding.spec.paramRef);

    const matches = [policy.spec.matchConstraints, binding.spec.matchResources];
    const isSelected = !matches.some((match) => hangsOnUnknownLabels(request, match));
    if (!isSelected) {
      const what = `goes by the labels of the namespace ${quote(write.namespace)}, which is not given`;
      server.unknowns.meet(policy.kind, unknownIn(policy, what));
    }
    if (Array.isArray(found))
      invocations.push(...found.map((params) => ({ policy, binding, params, resource, isSelected })));
    else if (
      isSelected &&
      !ignoresFailures(policy) &&
      !write.assumed?.some((one) => isSame(one, (found as Fault).missing))
    ) {
      faults.push({ ...found, path: [], message: saidBy({ policy, binding }, found.message) });
    }
  }
  return { invocations, faults };
}

export function ignoresFailures({ spec }: WithSpec<PolicySpec>): boolean {
  return spec.failurePolicy === "Ignore";
}

/** `text`, after the names of the policy and binding that it comes from. */
export function saidBy({ policy, binding }: Pick<Invocation, "policy" | "binding">, text: string): string {
  return `${policy.kind} "${policy.metadata.name}", bound by "${binding.metadata.name}": ${text}`;
}

type Fault = Pick<Finding, "message" | "missing">;
type Parameters = (ApiObject | undefined)[] | Fault;

const isSame = (a: Missing, b: Missing | undefined): boolean =>
  a.kind === b?.kind && a.namespace === b.namespace && a.name === b.name;

function unserved({ write }: AdmissionRequest, { apiVersion, kind }: ParamKind, ref: ParamRef | undefined): Fault {
  return {
    message: `its parameters are of the kind ${kind} in ${apiVersion}, which the cluster does not have`,
    missing: { apiVersion, kind, namespace: ref?.namespace || write.namespace, name: ref?.name ?? "" },
  };
}

function parametersOf({ server, write }: AdmissionRequest, source: Resource, ref: ParamRef): Parameters {
  const { apiVersion, kind, namespaced } = source.kind;
  const namespace = namespaced ? ref.namespace || write.namespace : "";
  if (namespaced && !namespace) return { message: "paramRef needs a namespace, as this object is in none" };
  if (!namespaced && ref.namespace) return { message: `paramRef names a namespace, and a ${kind} is in none` };

  const isSelected = ({ object }: Entry) => matchesSelector(ref.selector, object.metadata.labels);
  const entries = ref.name
    ? [server.store.get(source.key, namespace, ref.name) ?? []].flat()
    : server.store.all(source.key, namespace).filter(isSelected).sort(byName);
  if (entries.length > 0 || ref.parameterNotFoundAction !== "Deny") {
    return entries.map((entry) => inVersion(server, entry, source));
  }
  const wanted = ref.name ? `the ${kind} ${quote(ref.name)}` : `a ${kind} that its selector matches`;
  return {
    message: `it needs ${wanted}${namespace && ` in the namespace ${quote(namespace)}`} for its parameters`,
    missing: { apiVersion, kind, namespace, name: ref.name ?? "" },
  };
}
