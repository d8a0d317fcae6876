import type { Defaults } from "@kubewright/core-utils/rules";
import { defaultPodTemplateSpec } from "@kubewright/core-v1/shared/pods";
import type { CronJob } from "../generated/types.js";
import { defaultConditionPatterns } from "./job.js";

/** A Job's own defaults wait until the Job is made. */
export const defaultCronJob: Defaults<CronJob> = ({ spec }, release) => {
  if (!spec) return;
  spec.concurrencyPolicy ??= "Allow";
  spec.suspend ??= false;
  spec.successfulJobsHistoryLimit ??= 3;
  spec.failedJobsHistoryLimit ??= 1;
  const job = spec.jobTemplate?.spec;
  if (job && release >= 34) defaultConditionPatterns(job);
  defaultPodTemplateSpec(job?.template);
};
