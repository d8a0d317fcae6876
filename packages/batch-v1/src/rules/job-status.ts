import { parseTime } from "@kubewright/core-utils";
import { type Draft, isGateOn, type Place, sameValue, type UpdateRule } from "@kubewright/core-utils/rules";
import { workloadStatus } from "@kubewright/core-v1/shared/pods";
import type { Job, JobStatus } from "../generated/types.js";
import { reportedIndexes } from "./job-status-indexes.js";

type Status = Draft<JobStatus>;

const has = ({ conditions }: Status, type: string): boolean =>
  conditions?.some((one) => one.type === type && one.status === "True") ?? false;
const isFinished = (status: Status): boolean => has(status, "Complete") || has(status, "Failed");

function uncountedPods({ uncountedTerminatedPods: uncounted }: Status, at: Place): void {
  const seen = new Set<string>();
  for (const list of ["succeeded", "failed"] as const) {
    for (const [index, uid] of (uncounted?.[list] ?? []).entries()) {
      const place = at.field("uncountedTerminatedPods", list).index(index);
      if (uid === "") place.invalid("must be the uid of a Pod");
      else if (seen.has(uid)) place.duplicate();
      seen.add(uid);
    }
  }
}

function successCriteria(job: Draft<Job>, status: Status, old: Status, at: Place): void {
  const isMet = has(status, "SuccessCriteriaMet");
  if (isMet && (has(status, "Failed") || has(status, "FailureTarget"))) {
    at.invalid("must not have SuccessCriteriaMet beside Failed or FailureTarget");
  } else if (!isMet && job.spec?.successPolicy && has(status, "Complete")) {
    at.invalid("must have SuccessCriteriaMet beside Complete");
  } else if (has(old, "SuccessCriteriaMet") ? !isMet : isMet && has(old, "Complete")) {
    at.invalid("cannot lose SuccessCriteriaMet, nor gain it once the Job is complete");
  }
}

/** A combination is refused only when the write changes a part of it. */
function conditions(status: Status, old: Status, at: Place): void {
  const changes = (...types: string[]) => types.some((type) => has(status, type) !== has(old, type));
  for (const type of ["Failed", "FailureTarget"]) {
    if (has(status, "Complete") && has(status, type) && changes("Complete", type))
      at.invalid(`must not have Complete beside ${type}`);
  }
  const failsAnew = changes("Failed") || status.failedIndexes !== old.failedIndexes;
  if (has(status, "Failed") && !has(status, "FailureTarget") && failsAnew)
    at.invalid("must have FailureTarget beside Failed");
  if (has(status, "Complete") && !has(status, "SuccessCriteriaMet") && changes("Complete", "SuccessCriteriaMet"))
    at.invalid("must have SuccessCriteriaMet beside Complete");
  for (const type of ["Complete", "Failed", "FailureTarget"]) {
    if (has(old, type) && !has(status, type)) at.invalid(`must keep ${type} once that is true`);
  }
}

function times({ spec }: Draft<Job>, status: Status, old: Status, at: Place): void {
  const { startTime, completionTime } = status;
  const [start, end] = [at.field("startTime"), at.field("completionTime")];
  const [movesStart, movesEnd] = [startTime !== old.startTime, completionTime !== old.completionTime];
  if (movesEnd || has(status, "Complete") !== has(old, "Complete")) {
    if (has(status, "Complete") && !completionTime) end.required("is required once the Job is complete");
    if (!has(status, "Complete") && completionTime) end.invalid("is only for a Job that is complete");
  }
  if (startTime && completionTime && (movesStart || movesEnd)) {
    if (Number(parseTime(completionTime)) < Number(parseTime(startTime))) end.invalid("must not be before startTime");
  }
  if (movesEnd && completionTime && old.completionTime) end.invalid("is immutable");
  if (movesStart && old.startTime && !spec?.suspend) start.required("can change only while the Job is suspended");
  const neverRan = spec?.suspend && spec.completions === 0;
  if (isFinished(status) && !startTime && !neverRan && (movesStart || !isFinished(old)))
    start.required("is required once the Job has finished");
}

function counts({ spec }: Draft<Job>, status: Status, old: Status, at: Place): void {
  const changes = (name: keyof Status) => !sameValue(status[name], old[name]);
  if (status.ready !== undefined && status.ready > (status.active ?? 0) && (changes("ready") || changes("active")))
    at.field("ready").invalid("must not exceed status.active");
  // An elastic Job forgets the indexes by which it shrinks.
  const isElastic = spec?.completionMode === "Indexed" && spec.completions === spec.parallelism;
  for (const name of isElastic ? (["failed"] as const) : (["failed", "succeeded"] as const)) {
    if ((status[name] ?? 0) < (old[name] ?? 0)) at.field(name).invalid("can only rise");
  }
  if (!isFinished(status)) return;
  const { active = 0, terminating = 0, uncountedTerminatedPods: { succeeded = [], failed = [] } = {} } = status;
  const left = { active, terminating, uncountedTerminatedPods: succeeded.length + failed.length };
  for (const [name, count] of Object.entries(left)) {
    if (count > 0 && (!isFinished(old) || changes(name as keyof Status)))
      at.field(name).invalid("must count no Pod once the Job has finished");
  }
}

export const jobStatus: UpdateRule<Job> = (after, before, top) => {
  const [status, old, at] = [after.status ?? {}, before.status ?? {}, top.field("status")];
  workloadStatus(after, before, top);
  uncountedPods(status, at);
  successCriteria(after, status, old, at.field("conditions"));
  // With this gate, controllers other than the built-in one write the status, so the server checks more.
  if (!isGateOn(top, "JobManagedBy")) return;
  conditions(status, old, at.field("conditions"));
  times(after, status, old, at);
  counts(after, status, old, at);
  reportedIndexes(after, before, top);
};
