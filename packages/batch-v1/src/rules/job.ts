import { dnsLabel } from "@kubewright/core-utils";
import { all, type Check, fields, type Rule } from "@kubewright/core-utils/rules";
import { prunePodSpec, warnDropped } from "@kubewright/core-v1/shared/pods";
import { effectiveName, isManifest, type KindRules } from "@kubewright/meta-v1/shared";
import type { Job } from "../generated/types.js";
import { assumeGenerated, jobSelector } from "./job-selector.js";
import { jobSpec, managedBy } from "./job-spec.js";
import { jobUpdate } from "./job-update.js";

const nameFitsHostnames: Rule<Job> = ({ metadata, spec }, at) => {
  if (spec?.completionMode !== "Indexed" || !spec.completions || spec.completions < 0) return;
  const problem = dnsLabel.problem(`${effectiveName(metadata)}-${spec.completions - 1}`);
  if (problem)
    at.field("metadata", "name").invalid(`with "-" and the last index it is a pod's host name, which ${problem}`);
};

// The gate holds for a Job, but not for a CronJob's template of one.
const managedBySince = 32;

const gatedManagedBy: Check<string> = (name, at) =>
  at.release >= managedBySince ? managedBy(name, at) : warnDropped(at, "this field", "JobManagedBy", managedBySince);

export const jobRules: KindRules<Job> = {
  setsGeneration: true,
  prepare(job, _release, previous) {
    if (previous && isManifest(previous)) assumeGenerated(job, previous);
  },
  stored({ spec }, release) {
    prunePodSpec(spec?.template?.spec, release);
    if (release < managedBySince) delete spec?.managedBy;
  },
  always: all(fields({ spec: all(jobSpec, fields({ managedBy: gatedManagedBy })) }), jobSelector, nameFitsHostnames),
  update: jobUpdate,
};
