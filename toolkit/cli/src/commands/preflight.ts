import type { ExitCode } from "../exit.js";
import { type DeployFlags, deployAll } from "../preflight/deploy-all.js";
import { Existing } from "../preflight/existing.js";
import { readAll } from "../preflight/read-all.js";
import { loadSettings } from "../settings/settings.js";
import { type CheckFlags, CheckJob, refuseClashes } from "../validate/check-job.js";

export async function preflight(paths: string[], flags: CheckFlags & DeployFlags): Promise<ExitCode> {
  refuseClashes(flags, [paths, flags.existing]);
  const settings = await loadSettings(paths, flags, { render: true });
  const job = await CheckJob.open(paths, flags, { ...settings, failOnEmpty: true });
  const existing = await Existing.read(job);
  const { batches, documents, isAllKnown } = await readAll(job, (source) => !existing.covers(source, paths));
  const results = await deployAll(job, documents, existing, { ...flags, isAllKnown });
  await job.report({ batches, judgeOf: () => ({ of: (input) => results.get(input) }) });
  return job.finish();
}
