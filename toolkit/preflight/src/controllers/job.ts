import type { CronJob, Job } from "@kubewright/batch-v1";
import { formatTime } from "@kubewright/core-utils";
import type { Container } from "@kubewright/core-v1";
import type { ApiObject } from "@kubewright/sandbox/shared";
import { type Controller, fromName, fromTemplate, nameOf, ownedBy, podOf } from "./made.js";

const finalizers = ["batch.kubernetes.io/job-tracking"];
const INDEX = "batch.kubernetes.io/job-completion-index";
const INDEX_VARIABLE = "JOB_COMPLETION_INDEX";
/** The server cuts a longer `generateName` short, and the index must survive that. */
const LONGEST_PREFIX = 58;
/** The value of `managedBy` that leaves a Job to Kubernetes. */
const OWN_CONTROLLER = "kubernetes.io/job-controller";

function withIndexVariable(container: Container): Container {
  const { env = [] } = container;
  if (env.some(({ name }) => name === INDEX_VARIABLE)) return container;
  const valueFrom = { fieldRef: { fieldPath: `metadata.labels['${INDEX}']` } };
  return { ...container, env: [...env, { name: INDEX_VARIABLE, valueFrom }] };
}

function firstIndexedPod(job: Job): ApiObject {
  const { template, backoffLimitPerIndex } = job.spec ?? {};
  const failures = backoffLimitPerIndex !== undefined && { "batch.kubernetes.io/job-index-failure-count": "0" };
  const pod = podOf(job, template, {
    generateName: `${nameOf(job).slice(0, LONGEST_PREFIX - "-0-".length)}-0-`,
    labels: { [INDEX]: "0" },
    annotations: { [INDEX]: "0", ...failures },
    finalizers,
  });
  const spec = {
    ...template?.spec,
    hostname: `${nameOf(job)}-0`,
    containers: template?.spec?.containers?.map(withIndexVariable),
    initContainers: template?.spec?.initContainers?.map(withIndexVariable),
  };
  return { ...pod, spec };
}

export const jobs: Controller<Job> = {
  make(job) {
    const { template, parallelism = 1, completions = parallelism, completionMode, suspend, managedBy } = job.spec ?? {};
    const isIndexed = completionMode === "Indexed";
    const isHeldBack = suspend || (managedBy ?? OWN_CONTROLLER) !== OWN_CONTROLLER;
    return [
      {
        object: isIndexed ? firstIndexedPod(job) : podOf(job, template, { finalizers }),
        count: isHeldBack ? 0 : Math.min(parallelism, completions),
        origins: [...fromName(...(isIndexed ? [["spec", "hostname"]] : [])), ...fromTemplate()],
      },
    ];
  },
  running({ status }) {
    const hasEnded = status?.conditions?.some((one) => /^(?:Complete|Failed)$/.test(one.type) && one.status === "True");
    // One that has ended never makes another Pod.
    return hasEnded ? Number.POSITIVE_INFINITY : status?.startTime ? (status.active ?? 0) : undefined;
  },
  keepsPods: () => true,
};

export const cronJobs: Controller<CronJob> = {
  make(cronJob) {
    const { jobTemplate, suspend } = cronJob.spec ?? {};
    const minute = Math.floor(Date.now() / 60_000);
    const scheduled = { "batch.kubernetes.io/cronjob-scheduled-timestamp": formatTime(new Date(minute * 60_000)) };
    const metadata = {
      ...ownedBy(cronJob),
      name: `${nameOf(cronJob)}-${minute}`,
      labels: jobTemplate?.metadata?.labels,
      annotations: { ...jobTemplate?.metadata?.annotations, ...scheduled },
    };
    return [
      {
        object: { apiVersion: "batch/v1", kind: "Job", metadata, spec: jobTemplate?.spec },
        count: suspend ? 0 : 1,
        origins: [...fromName(), ...fromTemplate(["spec", "jobTemplate"])],
      },
    ];
  },
};
