import type { AccessFlags } from "../cluster/flags.js";
import { CommandError, type ExitCode } from "../exit.js";
import { type DeployFlags, deployAll } from "../preflight/deploy-all.js";
import { Existing } from "../preflight/existing.js";
import { ExistingPaths } from "../preflight/existing-paths.js";
import type { LiveCluster } from "../preflight/live-cluster.js";
import { readAll } from "../preflight/read-all.js";
import { loadSettings } from "../settings/settings.js";
import { type CheckFlags, CheckJob, refuseClashes } from "../validate/check-job.js";

type PreflightFlags = CheckFlags & DeployFlags & AccessFlags;

export async function preflight(paths: string[], flags: PreflightFlags): Promise<ExitCode> {
  refuseClashes(flags, [paths, flags.existing]);
  if (flags.fromCluster) {
    const { LiveCluster } = await import("../preflight/live-cluster.js");
    return LiveCluster.during(flags, (live) => run(paths, flags, live));
  }
  const connects = !flags.crdsFromCluster && (flags.kubeconfig ?? flags.context);
  if (connects || (flags.as ?? flags.asGroup ?? flags.asUid ?? flags.requestTimeout) !== undefined) {
    throw new CommandError("the flags of a connection need --from-cluster; without it, no cluster is asked");
  }
  return run(paths, flags);
}

async function run(paths: string[], flags: PreflightFlags, live?: LiveCluster): Promise<ExitCode> {
  const settings = await loadSettings(paths, flags, {
    render: true,
    ...(live && { ...live.settings, complete: true }),
  });
  const existingPaths = await ExistingPaths.open(settings, flags.allowRemote);
  const job = await CheckJob.open(paths, flags, { ...existingPaths.settings, failOnEmpty: true });
  job.definitionsInCluster.ask = live && ((apiVersion, kind) => live.definitionOf(apiVersion, kind));
  const existing = await Existing.read(job, existingPaths);
  const { batches, documents, isAllKnown } = await readAll(job, (source) => !existing.covers(source, paths));
  const results = await deployAll(job, documents, existing, { ...flags, isAllKnown, live });
  await job.report({ batches, judgeOf: () => ({ of: (input) => results.get(input) }) });
  return job.finish();
}
