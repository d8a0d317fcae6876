import { readinessOf } from "@kubewright/client";
import { type ExitCode, exitCodes } from "../exit.js";
import { applyOptions } from "./apply-options.js";
import type { ClusterFlags } from "./flags.js";
import { Job } from "./job.js";
import { lineOf } from "./outcome.js";
import { Report } from "./report.js";
import { waitForAll } from "./wait-for-all.js";

export function apply(paths: readonly string[], flags: ClusterFlags): Promise<ExitCode> {
  const { dryRun } = flags;
  const settings = { ...applyOptions(flags), dryRun };
  return Job.run(paths, flags, exitCodes.refused, async (job) => {
    const report = new Report();
    const outcomes = await job.each(
      "applying",
      !dryRun,
      (objects, options) => job.cluster.applyAll(objects, { ...options, ...settings }),
      (outcome) => report.add(lineOf(outcome, "not applied", job)),
    );
    report.summarise(Boolean(dryRun));
    if (flags.wait && !dryRun && report.exitCode === exitCodes.ok) {
      const unready = outcomes.filter(
        ({ object, resource }) =>
          object && resource.kind !== "CustomResourceDefinition" && readinessOf(object).state !== "ready",
      );
      for (const line of await waitForAll(job, unready, "ready")) report.add(line);
    }
    return report.finish();
  });
}
