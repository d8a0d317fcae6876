/** One input's way into the cluster: as a new object, or over the one that is there. */
import type { CheckIssue } from "@kubewright/check";
import { pathInApplied } from "@kubewright/merge/shared";
import type { ApiObject, Attempt, Writer } from "@kubewright/sandbox/shared";
import { isError, movedTo } from "../issues.js";
import { admit } from "./admit.js";
import { type Applier, asManifest, managedBy, merge } from "./merge.js";
import type { Stage } from "./stage.js";
import type { Subject } from "./subject.js";

/** Other tools take these, so the checker has warned of them, and they stay warnings. */
const BY_APPLY_ALONE = /^apply\/(?:repeated-key|missing-key|null)$/;

function create(stage: Stage, input: Subject): Promise<Attempt> {
  const object = asManifest(input.object);
  return admit(stage, input, { object, isChecked: true, send: (writer) => stage.cluster.create(object, writer) });
}

/** The sandbox converts nothing, so an object of another version makes way. */
async function replaceOtherVersion(stage: Stage, input: Subject, stored: ApiObject): Promise<Attempt> {
  const { issues } = await stage.checker.check(input.given, { operation: "deploy", before: stored });
  await stage.cluster.drop(stored);
  const attempt = await create(stage, input);
  if (!attempt.object) await stage.cluster.hold(stored);
  return { ...attempt, issues: [...issues, ...attempt.issues] };
}

/** Gives what is stored, and the issues with paths into the input. Some may repeat those of the input alone. */
export async function applyInput(
  stage: Stage,
  input: Subject,
  earlier: Subject | undefined,
  applier: Applier,
): Promise<Attempt> {
  const { namespace = "", name = "" } = input.object.metadata;
  const stored = await stage.cluster.find(input, namespace, name);
  if (stored?.apiVersion !== input.apiVersion && input.isPatch) return { issues: [] };
  if (!stored) return create(stage, input);
  if (stored.apiVersion !== input.apiVersion) return replaceOtherVersion(stage, input, stored);

  const { merged, issues: found } = await merge(input, stored, earlier, applier);
  const issues = found.filter(({ code }) => !BY_APPLY_ALONE.test(code));
  if (issues.some(isError)) return { issues };
  const object = managedBy(merged, undefined);
  const send = (writer: Writer) => stage.cluster.update(object, { ...writer, errorsOf: undefined });
  const trace = (issue: CheckIssue) =>
    movedTo(pathInApplied(input.definition, object, input.object, issue.path), issue);
  const attempt = await admit(stage, input, { object, send, trace });
  return { ...attempt, issues: [...issues, ...attempt.issues] };
}
