/** MutatingAdmissionPolicy. */
import type {
  MutatingAdmissionPolicyBindingSpec as BindingSpec,
  MutatingAdmissionPolicySpec as PolicySpec,
} from "@kubewright/admissionregistration-v1";
import { isMergeError } from "@kubewright/merge";
import { StatusError } from "../../status.js";
import { type AdmissionRequest, type Finding, issuesOf } from "../plugin.js";
import { type Invocation, ignoresFailures, type PolicyKeys, policiesMet, saidBy } from "./bindings.js";
import { denial } from "./denial.js";
import { Evaluation, type Trouble } from "./evaluation.js";
import { type Target, targetOf, UnreadableResult } from "./target.js";

const CODE = "admission/mutating-admission-policy";

type Mutating = Invocation<PolicySpec, BindingSpec>;

const identityOf = ({ binding, params }: Mutating): string =>
  [binding.metadata.name, params?.metadata.namespace, params?.metadata.name].join("/");

/**
 * Changes `request.object`. If any mutation was made, the server runs all mutating plugins once more, and then only
 * the invocations that this returns, which that second call gets as `only`.
 */
export async function mutate(
  request: AdmissionRequest,
  keys: PolicyKeys,
  only?: ReadonlySet<string>,
): Promise<ReadonlySet<string> | undefined> {
  const { invocations, faults } = await policiesMet<PolicySpec, BindingSpec>(request, keys);
  const failures: Finding[] = [];
  const reinvocable = new Set<string>();
  let hasMutated = false;
  for (const invocation of invocations.filter(({ isSelected }) => isSelected)) {
    const { policy, resource, params } = invocation;
    const note = (trouble: Trouble): void => {
      if (trouble.kind === "unknown") request.server.unknowns.meet("MutatingAdmissionPolicy", trouble.unknown);
      else if (!ignoresFailures(policy))
        failures.push({ path: trouble.path, message: saidBy(invocation, trouble.message) });
    };
    const match = new Evaluation(request, policy, resource, params).meets(policy.spec.matchConditions);
    if (typeof match === "object") note(match);
    if (match !== true || !request.object || (only && !only.has(identityOf(invocation)))) continue;

    for (const index of policy.spec.mutations?.keys() ?? []) {
      const trouble = await makeMutation(request, invocation, index);
      if (trouble) note(trouble);
      else hasMutated = true;
    }
    if (policy.spec.reinvocationPolicy === "IfNeeded") reinvocable.add(identityOf(invocation));
  }
  const issues = issuesOf(CODE, [...faults, ...failures]);
  if (issues.length > 0) throw denial(request, 403, faults.length > 0 ? "Forbidden" : "Invalid", issues);
  return hasMutated ? reinvocable : undefined;
}

/** Each mutation sees what those before it did, also through its variables. */
async function makeMutation(
  request: AdmissionRequest,
  invocation: Mutating,
  index: number,
): Promise<Trouble | undefined> {
  const { policy, resource, params } = invocation;
  const { patchType, applyConfiguration, jsonPatch } = policy.spec.mutations?.[index] ?? {};
  const isPatch = patchType === "JSONPatch";
  const subject = `mutations[${index}]`;
  const evaluation = new Evaluation(request, policy, resource, params);
  const result = evaluation.start().run((isPatch ? jsonPatch : applyConfiguration)?.expression ?? "", subject);
  if (result.kind !== "value") return result;

  const target: Target | undefined = await targetOf(request, resource);
  if (!target)
    return evaluation.unknown(`changes a ${resource.kind.kind} in a version that Kubewright cannot convert to`);
  try {
    if (isPatch) target.patch(result.value as object[]);
    else target.apply(result.value as object);
    return undefined;
  } catch (error) {
    const isUnreadable = error instanceof UnreadableResult;
    if (!isUnreadable && !isMergeError(error)) throw error;
    const message = `${subject} does not fit the object${evaluation.hidesValues ? "" : `: ${error.message}`}`;
    if (!isPatch || !isUnreadable) return { kind: "failure", message, path: [] };
    // The server takes this for a fault of its own, which no failure policy excuses.
    const said = saidBy(invocation, message);
    throw new StatusError(500, said).because(issuesOf(CODE, [{ path: [], message: said }]));
  }
}
