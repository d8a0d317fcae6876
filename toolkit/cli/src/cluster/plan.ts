import type { Cluster } from "@kubewright/client";
import type { Issue } from "@kubewright/core-utils";
import pLimit from "p-limit";
import { type InputObject, placeOf } from "../input/read-objects.js";
import { checkTarget } from "./check-target.js";
import type { ClusterFlags } from "./flags.js";
import type { Locate } from "./locate.js";
import { identityOf, labelOf, type Target } from "./target.js";

/** What stands in the way of an input, or is only worth knowing, as one line. */
export interface Finding {
  readonly severity: Issue["severity"];
  readonly text: string;
}

export interface Plan {
  readonly targets: Target[];
  readonly findings: Finding[];
}

/** Finds where each object belongs and, if `flags.validate` is set, checks it. This only reads from the cluster. */
export async function plan(
  cluster: Cluster,
  inputs: readonly InputObject[],
  locate: Locate,
  flags: ClusterFlags,
): Promise<Plan> {
  const examined = await pLimit(flags.concurrency).map(inputs, async (input) => {
    const target = await locate(input.manifest.object);
    if (Array.isArray(target)) return { input, issues: target };
    return { input, target, issues: flags.validate ? await checkTarget(cluster, target) : [] };
  });

  const result: Plan = { targets: [], findings: [] };
  const seen = new Set<string>();
  for (const { input, target, issues } of examined) {
    const { file, manifest } = input;
    const add = (severity: Issue["severity"], place: string, ...parts: string[]) =>
      result.findings.push({ severity, text: [place, target && labelOf(target), ...parts].filter(Boolean).join(": ") });
    for (const warning of manifest.warnings) add("warning", placeOf(file, warning), warning.message);
    for (const { severity, field, message, path } of issues)
      add(severity, placeOf(file, manifest.locate(path)), field, message);
    if (!target) continue;
    if (seen.has(identityOf(target)) && !target.isPatch)
      add("warning", placeOf(file, manifest.locate([])), "is given more than once");
    seen.add(identityOf(target));
    result.targets.push(target);
  }
  return result;
}
