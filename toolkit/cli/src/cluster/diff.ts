import { type Diff, diffObjects } from "@kubewright/client";
import { type ExitCode, exitCodes } from "../exit.js";
import { print, printError } from "../terminal/output.js";
import { styleFor } from "../terminal/style.js";
import type { ClusterFlags } from "./flags.js";
import { type Job, withJob } from "./job.js";
import { lacksPrerequisite } from "./prerequisites.js";
import { identityOf, labelOf, type Target } from "./target.js";
import { unifiedDiff } from "./unified-diff.js";

/** As with kubectl, 1 means only that something differs, so bad input and refusals exit 2. */
export function diff(paths: readonly string[], flags: ClusterFlags): Promise<ExitCode> {
  return withJob(paths, flags, exitCodes.failed, async (job) => {
    const wholes = new Map(job.targets.filter(({ isPatch }) => !isPatch).map((target) => [identityOf(target), target]));
    const counting = job.targets.filter((target) => target.isPatch || wholes.get(identityOf(target)) === target);
    const differences = new Map<Target, Diff>();
    const outcomes = await job.runner.run(counting, {
      doing: "comparing",
      skipped: "not compared",
      async run(target) {
        const difference = await diffOne(job, target);
        if (difference.action !== "none") differences.set(target, difference);
        return { state: "compared" };
      },
    });

    for (const { target, detail, exitCode } of outcomes) {
      const difference = differences.get(target);
      if (difference) await print(unifiedDiff(labelOf(target), difference, styleFor(process.stdout)));
      if (exitCode) printError(`${labelOf(target)} not compared${detail ? `: ${detail}` : ""}`);
    }
    if (outcomes.some(({ exitCode }) => exitCode)) return exitCodes.failed;
    return differences.size > 0 ? exitCodes.refused : exitCodes.ok;
  });
}

async function diffOne({ cluster, flags, targets }: Job, target: Target): Promise<Diff> {
  try {
    return await cluster.diff(target.object, { force: flags.forceConflicts });
  } catch (error) {
    if (lacksPrerequisite(error, target, targets)) return diffObjects(undefined, target.object);
    throw error;
  }
}
