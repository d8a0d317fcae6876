import { releasePatch } from "../calls/apply-patch.js";
import { deleteObject } from "../calls/delete.js";
import type { Input } from "../input.js";
import type { DeleteAllOptions, Outcome } from "./options.js";
import { plan } from "./plan.js";
import { type Result, Run } from "./run.js";
import { inStages } from "./stages.js";
import type { Context, Target } from "./target.js";

export async function deleteAll(
  context: Context,
  inputs: Iterable<Input>,
  options: DeleteAllOptions,
): Promise<Outcome[]> {
  const run = new Run(options);
  const { targets } = await plan(context, inputs, { ...options, signal: run.interruption });
  const settings = {
    ...options,
    dryRun: Boolean(options.dryRun),
    fieldManager: options.fieldManager ?? context.fieldManager,
  };

  async function deleteOne(target: Target): Promise<Result> {
    if (options.dryRun === "client") return { state: "checked" };
    // The object that a patch changes belongs to someone else.
    if (target.isPatch)
      return { state: (await releasePatch(context.session, target, target.object, settings)) ? "released" : "absent" };
    return { state: (await deleteObject(context.session, target, settings)) ? "deleted" : "absent" };
  }

  for (const stage of inStages(targets).reverse()) await run.stage(stage, deleteOne);
  return run.finish();
}
