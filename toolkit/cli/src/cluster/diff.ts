import { type ExitCode, exitCodes } from "../exit.js";
import { escapeText } from "../terminal/escape.js";
import { print, printError } from "../terminal/output.js";
import { styleFor } from "../terminal/style.js";
import { applyOptions } from "./apply-options.js";
import type { ClusterFlags } from "./flags.js";
import { Job } from "./job.js";
import { lineOf } from "./outcome.js";
import { unifiedDiff } from "./unified-diff.js";

/** As with kubectl, 1 means only that something differs, so bad input and refusals exit 2. */
export function diff(paths: readonly string[], flags: ClusterFlags): Promise<ExitCode> {
  const settings = applyOptions(flags);
  return Job.run(paths, flags, exitCodes.failed, async (job) => {
    const outcomes = await job.each("comparing", false, (objects, options) =>
      job.cluster.diffAll(objects, { ...options, ...settings }),
    );
    let exitCode: ExitCode = exitCodes.ok;
    for (const outcome of outcomes) {
      const { label, detail, advice, exitCode: failure } = lineOf(outcome, "not compared", job);
      if (outcome.diff && outcome.diff.action !== "none") {
        await print(unifiedDiff(label, outcome.diff, styleFor(process.stdout)));
        exitCode ||= exitCodes.refused;
      }
      if (failure) {
        const line = escapeText(`${label} not compared${detail ? `: ${detail}` : ""}`);
        printError(advice ? `${line}\n${advice}` : line);
        exitCode = exitCodes.failed;
      } else if (detail)
        job.warn(
          `${label}${outcome.state === "kept" ? " would be kept" : ""}: ${detail}${advice ? `; ${advice}` : ""}`,
        );
    }
    return exitCode;
  });
}
