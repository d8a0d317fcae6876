/** ValidatingAdmissionPolicy. */
import type {
  ValidatingAdmissionPolicyBindingSpec as BindingSpec,
  ValidatingAdmissionPolicySpec as PolicySpec,
} from "@kubewright/admissionregistration-v1";
import { type AdmissionRequest, type Finding, issuesOf, warn } from "../plugin.js";
import { type Invocation, ignoresFailures, type PolicyKeys, policiesMet, saidBy } from "./bindings.js";
import { denial } from "./denial.js";
import { Evaluation, isOverBudget, type Trouble } from "./evaluation.js";

const CODE = "admission/validating-admission-policy";
const STATUSES: Readonly<Record<string, number>> = { Unauthorized: 401, Forbidden: 403, RequestEntityTooLarge: 413 };

interface Objection extends Finding {
  /** The reason of the Status, where the validation names one. */
  readonly statusReason?: string | undefined;
}

interface Judgement {
  /** What the binding's actions are taken on. */
  readonly objections: Objection[];
  /** What refuses the request, whatever those are. */
  readonly faults: Objection[];
  readonly unknowns: Extract<Trouble, { kind: "unknown" }>[];
  /** False if it is not known whether the policy applies at all. */
  readonly isSure: boolean;
}

export async function enforce(request: AdmissionRequest, keys: PolicyKeys): Promise<void> {
  const { server, write } = request;
  const { invocations, faults } = await policiesMet<PolicySpec, BindingSpec>(request, keys);
  const denied: Objection[] = [...faults];
  const doubts: Judgement["unknowns"] = [];
  for (const invocation of invocations) {
    const judgement = judge(request, invocation);
    if (!judgement) continue;
    const { isSure, unknowns } = judgement;
    const told = (objection: Objection): Objection => ({
      ...objection,
      message: saidBy(invocation, `${isSure ? "" : "if it applies, "}${objection.message}`),
    });
    const objections = judgement.objections.map(told);
    const actions = invocation.binding.spec.validationActions ?? [];
    const denies = actions.includes("Deny");
    if (denies && isSure) denied.push(...objections);
    else if (denies || actions.includes("Warn")) warn(request, CODE, objections);
    // A server tells only its audit log of these, so a client hears nothing.
    else write.issues?.push(...issuesOf(CODE, objections, "warning"));
    if (isSure) denied.push(...judgement.faults.map(told));

    if (denies) doubts.push(...unknowns);
    else for (const { unknown } of unknowns) server.unknowns.mention(write, unknown);
  }
  if (denied.length > 0) {
    const reason = denied[0]?.statusReason ?? "Invalid";
    throw denial(request, STATUSES[reason] ?? 422, reason, issuesOf(CODE, denied));
  }
  for (const { unknown } of doubts) server.unknowns.meet("ValidatingAdmissionPolicy", unknown);
}

const oneLine = (expression: string): string => expression.trim().replace(/\s+/g, " ");

/** Undefined if the match conditions leave the request out. */
function judge(request: AdmissionRequest, invocation: Invocation<PolicySpec, BindingSpec>): Judgement | undefined {
  const { policy, resource, params, isSelected } = invocation;
  const { matchConditions, validations = [], auditAnnotations = [] } = policy.spec;
  const evaluation = new Evaluation(request, policy, resource, params);
  const match = evaluation.meets(matchConditions);
  if (match === false) return undefined;

  const judgement: Judgement = { objections: [], faults: [], unknowns: [], isSure: isSelected && match === true };
  const failed = (trouble: Trouble): Objection[] =>
    trouble.kind === "failure" && !ignoresFailures(policy) ? [{ path: trouble.path, message: trouble.message }] : [];
  // Such a failure takes the place of all that was found before it.
  const failedWhole = (trouble: Trouble): Judgement => ({ ...judgement, objections: failed(trouble), faults: [] });
  if (match !== true && match.kind === "failure") return { ...failedWhole(match), isSure: isSelected };
  if (match !== true) judgement.unknowns.push(match);

  const validate = evaluation.start();
  for (const [index, { expression, message, messageExpression, reason }] of validations.entries()) {
    const result = validate.run(expression, `validations[${index}]`);
    if (isOverBudget(result)) return failedWhole(result);
    if (result.kind === "unknown") judgement.unknowns.push(result);
    else if (result.kind === "failure") judgement.objections.push(...failed(result));
    else if (result.value !== true) {
      const computed = messageExpression ? evaluation.message(messageExpression) : undefined;
      const text = computed ?? (message?.trim() || `must satisfy ${oneLine(expression)}`);
      judgement.objections.push({ path: result.path, message: text, statusReason: reason });
    }
  }

  // The server works out every message, needed or not, from what the validations have left of their budget.
  const phrase = evaluation.start(true, validate.budgetLeft());
  for (const { messageExpression } of validations) {
    const result = messageExpression && phrase.run(messageExpression, "the message");
    if (result && isOverBudget(result)) return failedWhole(result);
  }

  // Their values go to the audit log alone, so all that matters is whether they fail.
  const annotate = evaluation.start(true);
  for (const { key, valueExpression } of auditAnnotations) {
    const result = annotate.run(valueExpression, `the audit annotation "${key}"`);
    if (isOverBudget(result)) return failedWhole(result);
    if (result.kind === "failure") judgement.faults.push(...failed(result));
  }
  return judgement;
}
