import type { CheckIssue } from "@kubewright/check";
import { deploy, type Submission } from "@kubewright/preflight/shared";
import type { Input } from "@kubewright/sources";
import type { ClusterFlags } from "../cluster/flags.js";
import type { CheckJob } from "../validate/check-job.js";
import { serverOf } from "../validate/checkers.js";
import { isError, type Result } from "../validate/result.js";
import type { Existing } from "./existing.js";
import type { Document } from "./read-all.js";

export type DeployFlags = Pick<ClusterFlags, "fieldManager" | "forceConflicts" | "takeOver">;

export async function deployAll(
  job: CheckJob,
  documents: readonly Document[],
  existing: ReadonlyMap<string, readonly Existing[]>,
  flags: DeployFlags & { isAllRead: boolean },
): Promise<Map<Input, Result>> {
  const members = documents.filter(({ input }) => input.role === "object" && input.object);
  const further = new Map<Document, readonly CheckIssue[]>();
  const submissions = members.map(({ input, result }): Submission => {
    const { object = input.object ?? {}, issues = [] } = result.checked ?? {};
    const isRefused = result.status === "invalid" && issues.some(isError);
    return { object, issues, status: isRefused ? "invalid" : result.checked ? "valid" : "skipped" };
  });
  const { settings } = job;
  const found = await deploy(submissions, {
    ...settings,
    ...serverOf(settings),
    checker: await job.checkerFor(),
    existing: [...existing.values()].flat().map(({ object }) => object),
    fieldManager: flags.fieldManager,
    force: flags.forceConflicts,
    takeOver: flags.takeOver,
  });
  for (const [index, member] of members.entries()) further.set(member, found.issues[index] ?? []);
  for (const remark of found.unchecked) job.summary.unchecked.add(remark);
  const results = new Map<Input, Result>();
  for (const document of documents) {
    const { input, result } = document;
    results.set(input, await document.results.amended(result, input, further.get(document) ?? []));
  }
  return results;
}
