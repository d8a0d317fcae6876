import type { Issue, KubernetesObject } from "@kubewright/core-utils";
import { describe } from "../address.js";
import { InvalidError } from "../errors.js";
import { type Input, toApply } from "../input.js";
import type { CallOptions } from "../options.js";
import { plainApplier } from "../ownership/take-over.js";
import { type EarlierState, earlierStates } from "./earlier-states.js";
import { mapLimited } from "./limit.js";
import { errorAt, locator } from "./locate.js";
import type { DiffAllOptions, InputIssue } from "./options.js";
import { type Context, identityOf, type Target } from "./target.js";

export interface Plan {
  readonly targets: readonly Target[];
  stateBefore(target: Target): Promise<EarlierState>;
}

export interface PlanSettings extends DiffAllOptions {
  /** What else is wrong with a target. Without it, objects are only located, as for deleting them. */
  readonly objections?: (target: Target) => readonly Issue[];
}

/** Finds where each object belongs and checks it. This only reads, and throws if anything is wrong with any of them. */
export async function plan(context: Context, inputs: Iterable<Input>, settings: PlanSettings): Promise<Plan> {
  const { signal, timeoutMs, onWarning, namespace, objections } = settings;
  const call: CallOptions = { signal, timeoutMs, onWarning };
  const objects = Array.from(inputs, toApply);
  const definitions = objects.filter(isDefinition);
  const checker = await context.offline.checkerWith(definitions, call);
  const validates = objections !== undefined && (settings.validate ?? context.validates);
  if (validates && !checker) {
    context.session.warn(
      { source: "server", message: "the server does not tell its release, so it alone checks the objects" },
      call,
    );
  }

  const located = await mapLimited(objects, settings, locator(context, checker, definitions, { ...call, namespace }));
  const targets = located.filter((target): target is Target => !Array.isArray(target));
  const stateBefore = earlierStates(context.session, targets, call);
  const repeats = repeatIssues(targets, objections !== undefined);
  const applicant = { takeOver: settings.takeOver, fieldManager: settings.fieldManager ?? context.fieldManager };
  const issues = await mapLimited(located, settings, async (target, index): Promise<InputIssue[]> => {
    if (Array.isArray(target)) return target.map((issue) => ({ ...issue, index, subject: undefined }));
    const before = objections && !target.awaitsDefinition ? await stateBefore(target) : undefined;
    const fieldManager = plainApplier(target.object, before, applicant);
    const write = { operation: "apply", before, fieldManager } as const;
    const verdict = validates ? await checker?.check(target.object, write) : undefined;
    const found = [...(verdict?.issues ?? []), ...(objections?.(target) ?? []), ...(repeats.get(target) ?? [])];
    return found.map((issue) => ({ ...issue, index, subject: describe(target) }));
  });
  report(context, issues.flat(), settings);
  return { targets, stateBefore };
}

function isDefinition(object: KubernetesObject): boolean {
  return object?.kind === "CustomResourceDefinition" && object.apiVersion === "apiextensions.k8s.io/v1";
}

function repeatIssues(targets: readonly Target[], isApply: boolean): Map<Target, Issue[]> {
  const firsts = new Map(
    targets.toReversed().flatMap((target) => (target.isPatch ? [] : [[identityOf(target), target]])),
  );
  const issues = new Map<Target, Issue[]>();
  for (const target of targets) {
    const whole = firsts.get(identityOf(target));
    if (!whole || whole === target) continue;
    const repeat = (code: string, message: string) => errorAt(code, [], "FieldValueDuplicate", message);
    if (!target.isPatch)
      issues.set(target, [{ ...repeat("input/repeated-object", "is given more than once"), severity: "warning" }]);
    else if (isApply) issues.set(target, [repeat("apply/patch-of-input", PATCH_OF_INPUT)]);
  }
  return issues;
}

const PATCH_OF_INPUT =
  "is given both whole and as a patch, and each apply of the one would undo the other; put the patch's fields into the object, or apply the patch by itself under another field manager";

function report({ session }: Context, issues: readonly InputIssue[], settings: PlanSettings): void {
  const spelt = ({ subject, index, field, message }: InputIssue) =>
    [subject ?? `object ${index}`, field, message].filter(Boolean).join(": ");
  for (const issue of issues) {
    if (settings.onIssue) settings.onIssue(issue);
    else if (issue.severity === "warning") session.warn({ source: "offline", message: spelt(issue), issue }, settings);
  }
  const errors = issues.filter(({ severity }) => severity === "error");
  if (errors.length > 0)
    throw new InvalidError(["Nothing was changed, because of:", ...errors.map(spelt)].join("\n  "), issues);
}
