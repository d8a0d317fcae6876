import type { Input } from "../input.js";
import { waitUntilServed } from "./definitions.js";
import type { ApplyAllOptions, Outcome } from "./options.js";
import { prepare } from "./prepare.js";
import { type Result, Run } from "./run.js";
import { inStages } from "./stages.js";
import { type Context, DEFINITION, groupKindOf, type Target } from "./target.js";

export async function applyAll(
  context: Context,
  inputs: Iterable<Input>,
  options: ApplyAllOptions,
): Promise<Outcome[]> {
  const { dryRun } = options;
  const run = new Run(options);
  const { targets, stateBefore, applier, set } = await prepare(context, inputs, options, Boolean(dryRun), run);

  async function applyOne(target: Target): Promise<Result> {
    if (dryRun === "client") return { state: "checked" };
    const before = await stateBefore(target);
    const result = await applier.apply(set?.enrol(target, before) ?? target, before);
    if (dryRun || groupKindOf(target.resource) !== DEFINITION) return result;
    try {
      await waitUntilServed(context, target, run.interruption);
      return result;
    } catch (error) {
      return run.interruption.aborted ? result : { ...result, error: error as Error };
    }
  }

  for (const stage of inStages(targets)) {
    if (!dryRun) await set?.widen(run, targets, stage);
    await run.stage(stage, applyOne);
  }
  await set?.prune(run, targets, dryRun === "client" ? "list" : "delete");
  return run.finish();
}
