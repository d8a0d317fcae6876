import { diffObjects, readinessOf } from "@kubewright/client";
import type { KubernetesObject } from "@kubewright/core-utils";
import { describeError, type ExitCode, exitCodes } from "../exit.js";
import { waitUntilServed } from "./definitions.js";
import type { EarlierState } from "./earlier-states.js";
import type { ClusterFlags } from "./flags.js";
import { type Job, withJob } from "./job.js";
import { exitCodeOf, type Outcome, printOutcomes, printSummary } from "./outcome.js";
import { lacksPrerequisite } from "./prerequisites.js";
import { inStages } from "./stages.js";
import { DEFINITION, type Target } from "./target.js";
import { waitForAll } from "./wait-for-all.js";

export function apply(paths: readonly string[], flags: ClusterFlags): Promise<ExitCode> {
  return withJob(paths, flags, exitCodes.refused, async (job) => {
    const unready = new Set<Target>();
    const outcomes = await job.runner.runStages(inStages(job.targets), {
      doing: "applying",
      skipped: "not applied",
      run: async (target) =>
        flags.dryRun === "client"
          ? { state: "checked" }
          : applyOne(job, target, await job.stateBefore(target), unready),
    });
    await printSummary(outcomes, Boolean(flags.dryRun));
    if (!flags.wait || flags.dryRun || exitCodeOf(outcomes) !== exitCodes.ok) return exitCodeOf(outcomes);

    const waited = await waitForAll(
      job,
      job.targets.filter((target) => unready.has(target)),
      "ready",
    );
    await printOutcomes(waited);
    return exitCodeOf(waited);
  });
}

async function applyOne(
  job: Job,
  target: Target,
  before: EarlierState,
  unready: Set<Target>,
): Promise<Omit<Outcome, "target">> {
  const { cluster, flags } = job;
  let after: KubernetesObject;
  try {
    after = await cluster.apply(target.object, { force: flags.forceConflicts, dryRun: Boolean(flags.dryRun) });
  } catch (error) {
    if (!flags.dryRun || !lacksPrerequisite(error, target, job.targets)) throw error;
    return { state: "created", detail: "the server cannot check it until its Namespace or definition exists" };
  }

  const state = changeBetween(before, after);
  if (target.type === DEFINITION && !flags.dryRun) {
    try {
      await waitUntilServed(cluster, target.resource, target.name);
    } catch (error) {
      return { state: `${state}, but not served`, detail: describeError(error), exitCode: exitCodes.refused };
    }
  } else if (readinessOf(after).state !== "ready") unready.add(target);
  return { state };
}

function changeBetween(before: EarlierState, after: KubernetesObject): string {
  if (before === undefined) return "created";
  if (before === "unreadable") return "applied";
  return diffObjects(before, after).action === "none" ? "unchanged" : "configured";
}
