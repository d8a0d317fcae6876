import type { CheckIssue } from "@kubewright/check";
import { deploy, type Submission } from "@kubewright/preflight/shared";
import type { Input } from "@kubewright/sources";
import type { ClusterFlags } from "../cluster/flags.js";
import type { CheckJob } from "../validate/check-job.js";
import { serverOf } from "../validate/checkers.js";
import { isError, type Result } from "../validate/result.js";
import { type Environment, environmentsOf, type Placed } from "./environments.js";
import type { Existing } from "./existing.js";
import type { LiveCluster } from "./live-cluster.js";
import type { Document } from "./read-all.js";

export type DeployFlags = Pick<ClusterFlags, "fieldManager" | "forceConflicts" | "takeOver">;

interface Circumstances extends DeployFlags {
  readonly isAllKnown: boolean;
  readonly live: LiveCluster | undefined;
}

/** What one environment finds in a document. */
interface Finding {
  readonly environment: string;
  readonly issues: readonly CheckIssue[];
}

function submissionOf({ read: { result }, object: given, namespace }: Placed<Document>): Submission {
  const { object = given, issues = [] } = result.checked ?? {};
  const isRefused = result.status === "invalid" && issues.some(isError);
  return { object, namespace, issues, status: isRefused ? "invalid" : result.checked ? "valid" : "skipped" };
}

/** The Namespaces that Flux or Argo CD makes before it deploys. */
function namespacesMadeFor({ members }: Environment<Document>): object[] {
  const names = new Set(members.flatMap(({ source, namespace }) => (source.root?.createsNamespace ? namespace : [])));
  return [...names].map((name) => ({ apiVersion: "v1", kind: "Namespace", metadata: { name } }));
}

/** Gives the further issues of each member. */
async function deployOne(
  job: CheckJob,
  environment: Environment<Document>,
  existing: Existing,
  flags: Circumstances,
): Promise<readonly (readonly CheckIssue[])[]> {
  const { source } = environment.members[0] as Placed<Document>;
  const settings = job.settings.at(source);
  const namespace = settings.namespace || "default";
  const complete = settings.complete && flags.isAllKnown;
  if (settings.complete && !complete) {
    job.summary.unchecked.add("whether what is absent is really missing, since some input was not read or rendered");
  }
  const submissions = environment.members.map(submissionOf);
  const { issues, unchecked } = await deploy(submissions, {
    ...serverOf(settings),
    checker: await job.checkerFor(source),
    existing: [
      ...(complete ? namespacesMadeFor(environment) : []),
      ...((await flags.live?.read({ inputs: submissions, namespace })) ?? []),
      ...existing.objectsFor(environment, settings.existing ?? [], namespace),
    ],
    complete,
    namespace,
    podSecurity: settings.podSecurity,
    nodePortRange: settings.nodePortRange,
    fieldManager: flags.fieldManager,
    force: flags.forceConflicts,
    takeOver: flags.takeOver,
  });
  for (const remark of unchecked) job.summary.unchecked.add(remark);
  return issues;
}

/** Each issue once. One that only some of a document's environments find names them. */
function combined(findings: readonly Finding[]): readonly CheckIssue[] {
  if (findings.length <= 1) return findings[0]?.issues ?? [];
  const all = new Map<string, { issue: CheckIssue; where: Set<string> }>();
  for (const { environment, issues } of findings) {
    for (const issue of issues) {
      const key = JSON.stringify([issue.severity, issue.code, issue.field, issue.message]);
      all.set(key, { issue, where: (all.get(key)?.where ?? new Set<string>()).add(environment) });
    }
  }
  const everywhere = new Set(findings.map(({ environment }) => environment)).size;
  return [...all.values()].map(({ issue, where }) =>
    where.size === everywhere ? issue : { ...issue, message: `${issue.message} (in ${[...where].join(", ")})` },
  );
}

/** Deploys each environment by itself, and gives one result for each document. */
export async function deployAll(
  job: CheckJob,
  documents: readonly Document[],
  existing: Existing,
  flags: Circumstances,
): Promise<Map<Input, Result>> {
  const environments = environmentsOf(documents, job.settings);
  const nameOf = ({ names }: Environment<Document>) => names.filter((name) => name !== ".").join("/") || ".";
  if (environments.length > 1) job.summary.environments = environments.map(nameOf);
  const findings = new Map<Document, Finding[]>(documents.map((document) => [document, []]));
  for (const environment of environments) {
    const issues = await deployOne(job, environment, existing, flags);
    for (const [index, { read }] of environment.members.entries()) {
      findings.get(read)?.push({ environment: nameOf(environment), issues: issues[index] ?? [] });
    }
  }
  const results = new Map<Input, Result>();
  for (const [{ input, result, results: ofSource }, found] of findings) {
    results.set(input, await ofSource.amended(result, input, combined(found)));
  }
  return results;
}
