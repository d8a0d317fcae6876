import { causes, warnings } from "@kubewright/testing";
import { expect, it } from "vitest";
import { CronJob, Job } from "../src/generated/index.js";

const template = { spec: { restartPolicy: "Never", containers: [{ name: "app", image: "example.com/app:1" }] } };
const cronJob = (spec: object, name = "report") => ({
  metadata: { name },
  spec: { schedule: "@daily", jobTemplate: { spec: { template } }, ...spec },
});
const judge = (spec: object, kubernetesVersion = "1.34") =>
  causes(CronJob.validate(cronJob(spec), { kubernetesVersion }));

it.each([
  "*/5 0-23/2 1,15 JAN-jun mon-fri",
  " ?\t* * * 0 ",
  "59/61 +1 , *-x 6,",
  "@midnight",
  "@every 1h.5m",
  "@every -1µs",
  "@every 0",
])("takes the schedule %j", (schedule) => {
  expect(judge({ schedule })).toEqual([]);
});

it.each([
  "* * * *",
  "0 * * * * *",
  "60 * * * *",
  "* * 0 * *",
  "* * * * 7",
  "2-1 * * * *",
  "*/0 * * * *",
  "1/2/3 * * * *",
  "* * L * *",
  "jan * * * *",
  "@Daily",
  "@daily ",
  "@reboot",
  "@every 1d",
  "@every 1",
  "@every 9999999h",
  "TZ=UTC 0 0 * * *",
])("refuses the schedule %j", (schedule) => {
  expect(judge({ schedule })).toEqual(["spec.schedule Invalid"]);
});

it.each(["UTC", "Etc/GMT+5", "Asia/Calcutta", "Asia/Kolkata", "America/Argentina/Salta", "EST5EDT", "US/Pacific"])(
  "takes the time zone %j",
  (timeZone) => {
    expect(judge({ timeZone })).toEqual([]);
  },
);

it.each(["", "Local", "utc", "europe/paris", "Europe", "PST", "+01:00", "Etc/../UTC"])(
  "refuses the time zone %j",
  (timeZone) => {
    expect(judge({ timeZone })).toEqual(["spec.timeZone Invalid"]);
  },
);

it("only warns of a zone that depends on the server's system", () => {
  const result = CronJob.validate(cronJob({ timeZone: "posix/UTC" }));
  expect([result.valid, warnings(result)]).toEqual([true, ["spec.timeZone"]]);
});

it("suggests a time zone", () => {
  expect(CronJob.validate(cronJob({ timeZone: "europe/paris" })).issues[0]?.message).toContain(
    'did you mean "Europe/Paris"',
  );
});

it("checks its own fields and the Job's", () => {
  expect(judge({ schedule: "", concurrencyPolicy: "Queue" })).toEqual([
    "spec.concurrencyPolicy NotSupported",
    "spec.schedule Required",
  ]);
  expect(judge({ jobTemplate: { spec: { template, selector: {}, manualSelector: true } } })).toEqual([
    "spec.jobTemplate.spec.manualSelector NotSupported",
    "spec.jobTemplate.spec.selector Invalid",
  ]);
  expect(causes(CronJob.validate(cronJob({}, "a".repeat(53))))).toEqual(["metadata.name Invalid"]);
});

it("defaults a condition's status from 1.34 on", () => {
  const podFailurePolicy = { rules: [{ action: "Ignore", onPodConditions: [{ type: "DisruptionTarget" }] }] };
  const spec = { jobTemplate: { spec: { template, podFailurePolicy } } };
  expect(judge(spec)).toEqual([]);
  expect(judge(spec, "1.33")).toEqual([
    "spec.jobTemplate.spec.podFailurePolicy.rules[0].onPodConditions[0].status Required",
  ]);
});

it("lets an update keep a zone in the schedule, but not have two", () => {
  const old = { schedule: "CRON_TZ=UTC 0 0 * * *" };
  expect(causes(CronJob.validateUpdate(cronJob(old), cronJob({ ...old, suspend: true })))).toEqual([]);
  expect(causes(CronJob.validateUpdate(cronJob(old), cronJob({ ...old, timeZone: "UTC" })))).toEqual([
    "spec.schedule Invalid",
  ]);
});

it("checks managedBy also in 1.31, which drops it from a Job", () => {
  const spec = { template, managedBy: "queue" };
  expect(judge({ jobTemplate: { spec } }, "1.31")).toEqual(["spec.jobTemplate.spec.managedBy Invalid"]);
  const job = Job.validate({ metadata: { name: "report" }, spec }, { kubernetesVersion: "1.31" });
  expect([job.valid, warnings(job)]).toEqual([true, ["spec.managedBy"]]);
});
