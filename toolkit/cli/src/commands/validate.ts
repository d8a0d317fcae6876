import type { Checker } from "@kubewright/check";
import type { Inputs } from "@kubewright/sources";
import { type ExitCode, exitCodes } from "../exit.js";
import { describePairing } from "../reports/wording.js";
import { loadSettings } from "../settings/settings.js";
import type { Settings } from "../settings/types.js";
import { printError } from "../terminal/output.js";
import { type CheckFlags, CheckJob, hasOwnNotes, refuseClashes } from "../validate/check-job.js";
import type { EarlierObjects } from "../validate/earlier-objects.js";

export interface ValidateFlags extends CheckFlags {
  readonly against?: string[];
}

const NOTHING_PAIRED =
  "no object was paired with one in --against, so no update was checked; manifests without a namespace may need -n";

export async function validate(paths: string[], flags: ValidateFlags): Promise<ExitCode> {
  refuseClashes(flags, [paths, flags.against]);
  const job = await CheckJob.open(paths, flags, await loadSettings(paths, flags));
  const { inputs, settings, summary } = job;
  const checker = await job.checkerFor();
  const earlier = flags.against && (await readEarlier(await job.open(flags.against), inputs, checker, settings));
  job.pending.push(...(earlier?.failures ?? []));

  await job.report({
    batches: inputs.read(checker.findKind),
    judgeOf: (source) => job.resultsOf(source, earlier),
    paired: () => earlier?.paired,
  });
  if (summary.paired === 0) printError(`warning: ${NOTHING_PAIRED}`);
  else if (summary.paired && !hasOwnNotes(flags)) printError(describePairing(summary.paired));
  const exitCode = job.finish();
  return exitCode === exitCodes.ok && summary.paired === 0 && settings.warningsAsErrors ? exitCodes.refused : exitCode;
}

async function readEarlier(
  old: Inputs,
  current: Inputs,
  { findKind }: Checker,
  { namespace }: Settings,
): Promise<EarlierObjects> {
  const { EarlierObjects } = await import("../validate/earlier-objects.js");
  return EarlierObjects.read(old.read(findKind), current.sources, namespace || "default");
}
