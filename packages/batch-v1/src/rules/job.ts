import { dnsLabel } from "@kubewright/core-utils";
import { all, type Check, fields, isGateOnIn, type Rule } from "@kubewright/core-utils/rules";
import { droppedWithout, prunePodSpec } from "@kubewright/core-v1/shared/pods";
import { effectiveName, isManifest, type KindRules } from "@kubewright/meta-v1/shared";
import type { Job } from "../generated/types.js";
import { dropGatedFields, droppedFields } from "./job-gates.js";
import { assumeGenerated, jobSelector } from "./job-selector.js";
import { jobSpec, managedBy } from "./job-spec.js";
import { jobStatus } from "./job-status.js";
import { jobUpdate } from "./job-update.js";

const nameFitsHostnames: Rule<Job> = ({ metadata, spec }, at) => {
  if (spec?.completionMode !== "Indexed" || !spec.completions || spec.completions < 0) return;
  const problem = dnsLabel.problem(`${effectiveName(metadata)}-${spec.completions - 1}`);
  if (problem)
    at.field("metadata", "name").invalid(`with "-" and the last index it is a pod's host name, which ${problem}`);
};

// The gate holds for a Job, but not for a CronJob's template of one.
const gatedManagedBy: Check<string> = droppedWithout("JobManagedBy", managedBy);

export const jobRules: KindRules<Job> = {
  setsGeneration: true,
  prepare(job, release, previous, gates) {
    if (gates && job.spec) dropGatedFields(job.spec, previous?.spec, release, gates);
    if (previous && isManifest(previous)) assumeGenerated(job, previous);
  },
  stored({ spec }, release, gates) {
    prunePodSpec(spec?.template?.spec, release, gates);
    if (!isGateOnIn(release, gates, "JobManagedBy")) delete spec?.managedBy;
  },
  always: all(
    fields({ spec: all(jobSpec, fields({ managedBy: gatedManagedBy }), droppedFields) }),
    jobSelector,
    nameFitsHostnames,
  ),
  update: jobUpdate,
  statusUpdate: jobStatus,
};
