import type { Checker } from "@kubewright/check";
import type { Cluster } from "@kubewright/client";
import { type Issue, UNKNOWN } from "@kubewright/core-utils";
import pLimit from "p-limit";
import { type InputObject, placeOf } from "../input/read-objects.js";
import { type EarlierState, earlierStates } from "./earlier-states.js";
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
  stateBefore(target: Target): Promise<EarlierState>;
}

/** Finds where each object belongs and, if `flags.validate` is set, checks it. This only reads from the cluster. */
export async function plan(
  cluster: Cluster,
  checker: Checker | undefined,
  inputs: readonly InputObject[],
  locate: Locate,
  flags: ClusterFlags,
): Promise<Plan> {
  const limit = pLimit(flags.concurrency);
  const located = await limit.map(inputs, async (input) => ({ input, target: await locate(input.manifest.object) }));
  const stateBefore = earlierStates(
    cluster,
    located.flatMap(({ target }) => (Array.isArray(target) ? [] : [target])),
  );
  const examined = await limit.map(located, async ({ input, target }) => {
    if (Array.isArray(target)) return { input, issues: target };
    if (!checker || !flags.validate) return { input, target, issues: [] };
    const state = target.awaitsDefinition ? undefined : await stateBefore(target);
    const before = state === "unreadable" ? UNKNOWN : state;
    return { input, target, issues: (await checker.check(target.object, { operation: "apply", before })).issues };
  });

  const result: Plan = { targets: [], findings: [], stateBefore };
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
