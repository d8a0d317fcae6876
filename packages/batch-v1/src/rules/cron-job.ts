import { byteLength } from "@kubewright/core-utils";
import {
  all,
  type Draft,
  fields,
  nonNegative,
  oldObject,
  oneOf,
  type Place,
  type Rule,
  required,
  when,
} from "@kubewright/core-utils/rules";
import { prunePodSpec } from "@kubewright/core-v1/shared/pods";
import { effectiveName, type KindRules } from "@kubewright/meta-v1/shared";
import type { CronJob, CronJobSpec, JobSpec } from "../generated/types.js";
import { jobSpec, managedBy } from "./job-spec.js";
import { cronSchedule } from "./schedule.js";
import { timeZone } from "./time-zones.js";

const previousSpec = (at: Place): Draft<CronJobSpec> | undefined => oldObject<CronJob>(at)?.spec;

/** Only a CronJob that already has a zone in its schedule may keep one there. */
const schedule: Rule<CronJobSpec> = (spec, at) => {
  const text = spec.schedule;
  if (text === undefined) return;
  const place = at.field("schedule");
  if (!text.includes("TZ")) cronSchedule(text, place);
  else if (previousSpec(at)?.schedule?.includes("TZ") && spec.timeZone === undefined) {
    cronSchedule(text.replace(/^(?:CRON_)?TZ=[^ ]* +/, ""), place);
  } else place.invalid("must not name a time zone: set timeZone instead");
};

const jobTemplate: Rule<JobSpec> = all(
  jobSpec,
  fields({
    managedBy,
    selector: (_, at) => at.invalid("must be left out: each Job gets a selector of its own"),
    manualSelector(isManual, at) {
      if (isManual)
        at.report("FieldValueNotSupported", "must be false or left out: each Job gets a selector of its own");
    },
  }),
);

const spec: Rule<CronJobSpec> = all(
  fields({
    schedule: required,
    timeZone: when((zone, at) => zone !== previousSpec(at)?.timeZone, timeZone),
    concurrencyPolicy: oneOf("Allow", "Forbid", "Replace"),
    startingDeadlineSeconds: nonNegative,
    successfulJobsHistoryLimit: nonNegative,
    failedJobsHistoryLimit: nonNegative,
    jobTemplate: fields({ spec: jobTemplate }),
  }),
  schedule,
);

const nameLeavesRoom: Rule<CronJob> = ({ metadata }, at) => {
  if (byteLength(effectiveName(metadata)) <= 52) return;
  at.field("metadata", "name").invalid("must be at most 52 characters long, as each Job's name adds 11 to it");
};

export const cronJobRules: KindRules<CronJob> = {
  setsGeneration: true,
  laxMetadataOnUpdate: true,
  stored: ({ spec }, release) => prunePodSpec(spec?.jobTemplate?.spec?.template?.spec, release),
  always: fields({ spec }),
  create: nameLeavesRoom,
};
