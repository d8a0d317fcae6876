import { type ExitCode, exitCodes } from "../exit.js";
import type { ClusterFlags } from "./flags.js";
import { type Job, withJob } from "./job.js";
import { exitCodeOf, printOutcomes, printSummary } from "./outcome.js";
import { inStages } from "./stages.js";
import type { Target } from "./target.js";
import { waitForAll } from "./wait-for-all.js";

const POLICIES = { background: "Background", foreground: "Foreground", orphan: "Orphan" } as const;

export function remove(paths: readonly string[], flags: ClusterFlags): Promise<ExitCode> {
  return withJob(paths, flags, exitCodes.refused, async (job) => {
    const outcomes = await job.runner.runStages(inStages(job.targets).reverse(), {
      doing: "deleting",
      skipped: "not deleted",
      run: async (target) => ({ state: await removeOne(job, target) }),
    });
    await printSummary(outcomes, Boolean(flags.dryRun));
    if (!flags.wait || flags.dryRun || exitCodeOf(outcomes) !== exitCodes.ok) return exitCodeOf(outcomes);

    const deleted = outcomes.filter(({ state }) => state === "deleted").map(({ target }) => target);
    const lingering = (await waitForAll(job, deleted, "deleted")).filter(({ exitCode }) => exitCode);
    await printOutcomes(lingering);
    return exitCodeOf(lingering);
  });
}

async function removeOne(
  { cluster, flags }: Job,
  { object, resource, name, namespace, isPatch }: Target,
): Promise<string> {
  const { dryRun, cascade = "background" } = flags;
  if (dryRun === "client") return "checked";
  // The object that a patch changes belongs to someone else.
  if (isPatch) return (await cluster.release(object, { dryRun })) ? "released" : "not found";
  const existed = await cluster.delete(resource, name, { namespace, dryRun, propagationPolicy: POLICIES[cascade] });
  return existed ? "deleted" : "not found";
}
