import { type Cluster, connect, isClusterError } from "@kubewright/client";
import { isDefinition } from "@kubewright/sources";
import { CommandError, type ExitCode } from "../exit.js";
import { readObjects } from "../input/read-objects.js";
import { printError } from "../terminal/output.js";
import { counted } from "../terminal/style.js";
import type { ClusterFlags } from "./flags.js";
import { checkerFor } from "./kinds.js";
import { locator } from "./locate.js";
import { type Finding, type Plan, plan } from "./plan.js";
import { Runner } from "./runner.js";
import type { Target } from "./target.js";

/** What a command has to work with once all of its input has been found fit. */
export interface Job extends Pick<Plan, "stateBefore"> {
  readonly cluster: Cluster;
  readonly targets: readonly Target[];
  readonly runner: Runner;
  readonly flags: ClusterFlags;
}

/** Reads, connects and checks, and calls `work` only if nothing at all is wrong with the input. */
export async function withJob(
  paths: readonly string[],
  flags: ClusterFlags,
  codeForBadInput: ExitCode,
  work: (job: Job) => Promise<ExitCode>,
): Promise<ExitCode> {
  const refuse = (errors: number) => {
    printError(`${counted(errors, "error")} in the input; nothing was changed`);
    return codeForBadInput;
  };
  const { objects, faults } = await readObjects(paths, flags.ignore);
  for (const fault of faults) printError(fault);
  if (faults.length > 0) return refuse(faults.length);

  const runner = new Runner(flags.concurrency);
  const definitions = objects.flatMap(({ manifest }) => (isDefinition(manifest) ? [manifest.object] : []));
  let cluster: Cluster | undefined;
  try {
    const { kubeconfig, context, namespace, fieldManager } = flags;
    // Everything is checked by the plan, so the writes need not check again.
    cluster = await connect({
      kubeconfig,
      context,
      namespace,
      fieldManager,
      timeoutMs: flags.requestTimeout,
      validate: false,
      onWarning: ({ message }) => runner.warn(message),
    });
    const checker = await checkerFor(cluster, definitions);
    if (!checker && flags.validate) runner.warn("the server does not tell its release, so it alone checks the objects");
    const locate = locator(cluster, checker, definitions, namespace);
    const { targets, findings, stateBefore } = await plan(cluster, checker, objects, locate, flags);
    for (const finding of findings) printError(spelt(finding));
    const errors = findings.filter(({ severity }) => severity === "error").length;
    if (errors > 0) return refuse(errors);
    return await runner.interruptible(work({ cluster, targets, runner, flags, stateBefore }));
  } catch (error) {
    throw isClusterError(error) ? new CommandError(error.message) : error;
  } finally {
    cluster?.close();
  }
}

function spelt({ severity, text }: Finding): string {
  return severity === "warning" ? `warning: ${text}` : text;
}
