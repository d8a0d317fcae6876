import { byteLength } from "@kubewright/core-utils";
import {
  all,
  among,
  type Draft,
  fields,
  nonNegative,
  oneOf,
  type Rule,
  ratcheting,
  required,
  when,
} from "@kubewright/core-utils/rules";
import { prunePodSpec } from "@kubewright/core-v1/shared/pods";
import { effectiveName, type KindRules } from "@kubewright/meta-v1/shared";
import type { CronJob, CronJobSpec, JobSpec } from "../generated/types.js";
import { jobSpec, managedBy } from "./job-spec.js";
import { cronSchedule } from "./schedule.js";
import { timeZone } from "./time-zones.js";

const namesZone = (schedule = ""): boolean => schedule.includes("TZ");

const noZone: Rule<CronJobSpec> = (_, at) =>
  at.field("schedule").invalid("must not name a time zone: set timeZone instead");

/** Only a CronJob that already has a zone in its schedule may keep one there. */
const zonedSchedule: Rule<CronJobSpec> = ratcheting(
  (old: Draft<CronJob>) => namesZone(old.spec?.schedule) && ((spec) => spec.timeZone === undefined),
  noZone,
  ({ schedule = "" }, at) => cronSchedule(schedule.replace(/^(?:CRON_)?TZ=[^ ]* +/, ""), at.field("schedule")),
);

const schedule: Rule<CronJobSpec> = when(
  (spec) => namesZone(spec.schedule),
  zonedSchedule,
  fields({ schedule: cronSchedule }),
);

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
    timeZone: ratcheting((old: Draft<CronJob>) => among([old.spec?.timeZone]), timeZone),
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
  stored: ({ spec }, release, gates) => prunePodSpec(spec?.jobTemplate?.spec?.template?.spec, release, gates),
  always: fields({ spec }),
  create: nameLeavesRoom,
};
