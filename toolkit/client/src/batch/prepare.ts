import { originOf } from "@kubewright/core-utils";
import { ApplySet } from "../apply-set/apply-set.js";
import type { WriteSettings } from "../calls/write.js";
import { InvalidError } from "../errors.js";
import type { Input } from "../input.js";
import { Applier } from "./apply-one.js";
import type { DiffAllOptions } from "./options.js";
import { type Plan, plan } from "./plan.js";
import type { Run } from "./run.js";
import type { Context } from "./target.js";

export interface Preparation extends Plan {
  readonly applier: Applier;
  readonly set: ApplySet | undefined;
}

/** All that `applyAll` and `diffAll` read and check before their first write. */
export async function prepare(
  context: Context,
  inputs: Iterable<Input>,
  options: DiffAllOptions,
  dryRun: boolean,
  run: Run,
): Promise<Preparation> {
  const { signal, timeoutMs, onWarning, force, takeOver, fieldManager = context.fieldManager } = options;
  const settings: WriteSettings = { signal, timeoutMs, onWarning, force, takeOver, fieldManager, dryRun };
  const reading = { ...options, signal: run.interruption };
  const objects = [...inputs];
  if (options.prune && objects.every((object) => originOf(Object(object))?.patch)) {
    throw new InvalidError("There are no objects, patches aside, so pruning would delete the whole set.", []);
  }
  const set = options.prune && (await ApplySet.open(context, options.prune, reading, settings));
  const planned = await plan(context, objects, { ...reading, objections: (target) => set?.objectionsTo(target) ?? [] });
  return { ...planned, set, applier: new Applier(context, planned.targets, settings) };
}
