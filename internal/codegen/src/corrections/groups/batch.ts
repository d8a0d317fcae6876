import type { Corrections } from "../corrections.js";

export const corrections: Corrections = {
  kinds: { CronJob: { since: 21 } },

  enums: { "PodFailurePolicyOnPodConditionsPattern.status": ["False", "True", "Unknown"] },
  optional: { "PodFailurePolicy.rules": "a policy without rules is accepted, and read back with null" },
  required: ["CronJob.spec", "Job.spec", "JobTemplateSpec.spec"],
  defaulted: {
    CronJobSpec: ["concurrencyPolicy", "failedJobsHistoryLimit", "successfulJobsHistoryLimit", "suspend"],
    // A CronJob's template gets none of these.
    Job: [
      "spec.backoffLimit",
      "spec.completionMode",
      "spec.manualSelector",
      "spec.parallelism",
      "spec.podReplacementPolicy",
      "spec.selector",
      "spec.suspend",
    ],
  },
};
