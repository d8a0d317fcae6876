/** One write, with its issues put as they bear on the input that causes it. */
import type { CheckIssue } from "@kubewright/check";
import type { ApiObject, Attempt, Writer } from "@kubewright/sandbox/shared";
import { isError, movedTo, softened, startsWith } from "../issues.js";
import type { Stage } from "./stage.js";
import type { Subject } from "./subject.js";

export interface Request {
  /** The input itself, or an object that is made for it. */
  readonly object: ApiObject;
  send(writer: Writer): Promise<Attempt>;
  /** It is valid unless admission changes it. */
  readonly isChecked?: boolean | undefined;
  /** Moves an issue from the written object to the input. */
  readonly trace?: (issue: CheckIssue) => CheckIssue;
}

const MUTATING_BINDINGS = "mutatingadmissionpolicybindings.admissionregistration.k8s.io";

/** A write that only a doubtful refusal stops is made all the same, so that what follows from it is checked. */
export async function admit(stage: Stage, subject: Subject, request: Request): Promise<Attempt> {
  const { object, send, isChecked, trace = (issue) => movedTo(issue.path, issue) } = request;
  const isNameKnown = !subject.unknowns.some((path) => startsWith(["metadata", "name"], path));
  const isAboutName = ({ code, field }: CheckIssue) =>
    isNameKnown && code === "object/rule" && field === "metadata.name";
  const errorsOf = async (admitted: ApiObject): Promise<CheckIssue[]> => {
    const errors = (await stage.checker.check(admitted)).issues.filter(isError);
    // Without its unknown values the object may seem wrong anywhere, but for what is made of its name.
    return subject.unknowns.length === 0 ? errors : errors.filter((error) => isAboutName(trace(error)));
  };
  // What the built-in plugins add to other kinds is always valid.
  const mayBeInvalid = !isChecked || object.kind === "Pod" || stage.cluster.holdsAny(MUTATING_BINDINGS);
  const attempt = await stage.write(object, mayBeInvalid ? { errorsOf } : { isPlain: true }, send);
  const issues = attempt.issues.map(trace).map((issue) => {
    const isDoubtful = !isAboutName(issue) && stage.doubts.cover(subject, issue);
    return isDoubtful ? softened(issue, "unless a value that is not known here makes the difference") : issue;
  });
  if (attempt.object || issues.some(isError)) return { object: attempt.object, issues };
  return { object: (await stage.write(object, { isUnjudged: true }, send)).object, issues };
}
