import { type ExitCode, exitCodes } from "../exit.js";
import { counted } from "../terminal/style.js";
import type { ClusterFlags } from "./flags.js";
import { Job } from "./job.js";
import { lineOf } from "./outcome.js";
import { Report } from "./report.js";
import { waitForAll } from "./wait-for-all.js";

const POLICIES = { background: "Background", foreground: "Foreground", orphan: "Orphan" } as const;

export function remove(paths: readonly string[], flags: ClusterFlags): Promise<ExitCode> {
  const { dryRun, cascade = "background" } = flags;
  const settings = { dryRun, propagationPolicy: POLICIES[cascade], gracePeriodSeconds: gracePeriodOf(flags) };
  return Job.run(paths, flags, exitCodes.refused, async (job) => {
    const { nestedFiles } = job.inputs;
    if (nestedFiles.length > 0 && !flags.recursive) {
      job.warn(
        `unlike kubectl, this deletes what is in subfolders too (${counted(nestedFiles.length, "file")}, such as ${nestedFiles[0]}); --recursive=false does not`,
      );
    }
    const report = new Report();
    const outcomes = await job.each(
      "deleting",
      !dryRun,
      (objects, options) => job.cluster.deleteAll(objects, { ...options, ...settings }),
      (outcome) => report.add(lineOf(outcome, "not deleted", job)),
    );
    report.summarise(Boolean(dryRun));
    if (flags.wait && !dryRun && outcomes.every(({ state, error }) => !error && state !== "skipped")) {
      const deleted = outcomes.filter(({ state }) => state === "deleted");
      for (const line of await waitForAll(job, deleted, "deleted")) if (line.exitCode) report.add(line);
    }
    return report.finish();
  });
}

/** As with kubectl, 0 needs `--force`: the object goes at once, while the Pod may run on. */
function gracePeriodOf({ gracePeriod = -1, force }: ClusterFlags): number | undefined {
  if (gracePeriod < 0) return force ? 0 : undefined;
  return gracePeriod === 0 && !force ? 1 : gracePeriod;
}
