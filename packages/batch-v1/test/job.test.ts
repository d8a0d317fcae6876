import { causes } from "@kubewright/testing";
import { expect, it } from "vitest";
import { Job } from "../src/generated/index.js";

type Case = [spec: object, ...causes: string[]];

const app = { name: "app", image: "example.com/app:1" };
const pods = (spec: object, labels?: object) => ({
  template: { metadata: { labels }, spec: { restartPolicy: "Never", containers: [app], ...spec } },
});
const job = (spec: object = {}, name = "report") => ({ metadata: { name }, spec: { ...pods({}), ...spec } });
const options = { kubernetesVersion: "1.34" };
const judge = (spec: object, prefix = "spec.") =>
  causes(Job.validate(job(spec), options)).map((cause) => cause.replace(prefix, ""));
const indexed = { completionMode: "Indexed", completions: 5, parallelism: 5 };

it.each<Case>([
  [{}],
  [pods({ restartPolicy: undefined }), "template.spec.restartPolicy Required"],
  [
    { ...pods({ restartPolicy: "OnFailure" }), podFailurePolicy: {}, podReplacementPolicy: "TerminatingOrFailed" },
    "podReplacementPolicy NotSupported",
    "template.spec.restartPolicy Invalid",
  ],
  [{ backoffLimit: -1, managedBy: "" }, "backoffLimit Invalid", "managedBy Required"],
  [{ managedBy: `example.com/${"a".repeat(52)}` }, "managedBy TooLong"],
  [
    { maxFailedIndexes: 1, successPolicy: {} },
    "backoffLimitPerIndex Required",
    "maxFailedIndexes Invalid",
    "successPolicy Invalid",
  ],
  [{ completionMode: "Indexed", parallelism: 100_001 }, "completions Required", "parallelism Invalid"],
  [{ ...indexed, backoffLimitPerIndex: 1, maxFailedIndexes: 6 }, "maxFailedIndexes Invalid"],
  [
    { ...indexed, backoffLimitPerIndex: 1, completions: 100_001, parallelism: 10_001 },
    "maxFailedIndexes Required",
    "parallelism Invalid",
  ],
  [{ ...indexed, successPolicy: {} }, "successPolicy.rules Required"],
  [{ manualSelector: true }, "selector Required", "template.metadata.labels Invalid"],
  [{ manualSelector: true, selector: { matchLabels: { a: "b" } }, ...pods({}, { a: "b" }) }],
  [{ selector: { matchLabels: { a: "b" } }, ...pods({}, { a: "b" }) }, "selector Invalid"],
  [{ selector: { matchLabels: { "job-name": "report" } } }],
  [pods({}, { "job-name": "other" }), "template.metadata.labels[job-name] Invalid"],
])("judges %j", (spec, ...expected) => {
  expect(judge(spec)).toEqual(expected);
});

const exits = (...values: number[]) => ({ operator: "In", values });

it.each<Case>([
  [{ action: "Ignore", onPodConditions: [{ type: "DisruptionTarget" }] }],
  [{}, " Invalid", ".action Required"],
  [
    { action: "FailIndex", onExitCodes: { ...exits(), containerName: "b" } },
    ".action Invalid",
    ".onExitCodes.containerName Invalid",
    ".onExitCodes.values Invalid",
  ],
  [
    { action: "Count", onExitCodes: exits(0, 2, 2, 1) },
    ".onExitCodes.values Invalid",
    ".onExitCodes.values[0] Invalid",
    ".onExitCodes.values[2] Duplicate",
  ],
])("judges the failure rule %j", (rule, ...expected) => {
  expect(judge({ podFailurePolicy: { rules: [rule] } }, "spec.podFailurePolicy.rules[0]")).toEqual(expected);
});

it.each<Case>([
  [{ succeededIndexes: "0,+2-4", succeededCount: 4 }],
  [{ succeededIndexes: "" }],
  [{}, " Required"],
  [{ succeededCount: 6 }, ".succeededCount Invalid"],
  [{ succeededIndexes: "1-2", succeededCount: 3 }, ".succeededCount Invalid"],
  ...["5", "2,1", "1-1", "1-2,2", "1,", "a"].map(
    (succeededIndexes): Case => [{ succeededIndexes }, ".succeededIndexes Invalid"],
  ),
])("judges the success rule %j", (rule, ...expected) => {
  expect(judge({ ...indexed, successPolicy: { rules: [rule] } }, "spec.successPolicy.rules[0]")).toEqual(expected);
});

it("wants a name that fits a label and a host name", () => {
  expect(causes(Job.validate(job({}, "a".repeat(64)), options))).toEqual(["spec.template.labels Invalid"]);
  expect(causes(Job.validate(job({}, "a.b"), options))).toEqual([]);
  expect(causes(Job.validate(job(indexed, "a.b"), options))).toEqual(["metadata.name Invalid"]);
});

const suspended = { suspend: true };
const resized = pods({ containers: [{ ...app, resources: { requests: { cpu: 1 } } }] });

it.each<[release: number, before: object, change: object, ...causes: string[]]>([
  [34, {}, { parallelism: 2, completions: 1, suspend: true }],
  [34, {}, { completions: 2 }, "spec.completions Invalid"],
  [34, indexed, { completions: 2, parallelism: 2 }],
  [34, indexed, { completions: 2 }, "spec.completions Invalid"],
  [34, {}, { managedBy: "example.com/a" }, "spec.managedBy Invalid"],
  [34, {}, pods({ nodeSelector: { a: "b" } }), "spec.template Invalid"],
  [34, suspended, pods({ nodeSelector: { a: "b" }, affinity: {} }, { a: "b" })],
  [34, suspended, resized, "spec.template Invalid"],
  [36, suspended, resized],
])("in 1.%i judges from %j the change %j", (release, before, change, ...expected) => {
  const result = Job.validateUpdate(job(before), job({ ...before, ...change }), { kubernetesVersion: `1.${release}` });
  expect(causes(result)).toEqual(expected);
});

it("wants a stored Job's generated selector kept", () => {
  const labels = { "controller-uid": "u", "job-name": "report" };
  const stored = {
    metadata: { name: "report", uid: "u" },
    spec: { selector: { matchLabels: { "controller-uid": "u" } }, ...pods({}, labels) },
  };
  expect(causes(Job.validateUpdate(stored, stored))).toEqual([]);
  expect(causes(Job.validateUpdate(stored, job()))).toContain("spec.selector Required");
});

it("refuses a patch that sets the restart policy Always, but not one that leaves it out", () => {
  const patch = (restartPolicy?: string) => causes(Job.validate(job(pods({ restartPolicy })), { partial: true }));
  expect(patch("Always")).toEqual(["spec.template.spec.restartPolicy Required"]);
  expect(patch()).toEqual([]);
});

it("takes the generated selector and labels in an update from a manifest, with a warning", () => {
  const made = (labels: object, selector?: object) => ({
    metadata: { name: "a" },
    spec: {
      selector,
      template: { metadata: { labels }, spec: { restartPolicy: "Never", containers: [{ name: "a", image: "a:1" }] } },
    },
  });
  const uid = { "batch.kubernetes.io/controller-uid": "1" };
  const names = { "job-name": "a", "batch.kubernetes.io/job-name": "a" };
  const from = (after: object) =>
    Job.validateUpdate(made({}), after).issues.map(({ code, field }) => `${code} ${field}`);
  expect(from(made({ ...names, ...uid, "controller-uid": "1" }, { matchLabels: uid }))).toEqual([
    "update/allocated-value spec.selector",
  ]);
  expect(from(made(names))).toEqual([]);
  expect(from(made({ "job-name": "b" }))).toContain("update/rule spec.template");
});
