import { diff } from "../calls/diff.js";
import type { Input } from "../input.js";
import type { DiffAllOptions, Outcome } from "./options.js";
import { prepare } from "./prepare.js";
import { type Result, Run } from "./run.js";
import { type Context, DEFINITION, groupKindOf, identityOf, type Target } from "./target.js";

export async function diffAll(context: Context, inputs: Iterable<Input>, options: DiffAllOptions): Promise<Outcome[]> {
  const run = new Run({ ...options, dryRun: true });
  const { targets, applier, set } = await prepare(context, inputs, options, true, run);

  async function compare(given: Target): Promise<Result> {
    let result: Result = { state: "created" };
    const difference = await diff(
      context.session,
      given,
      async (live) => {
        const target = set?.enrol(given, live) ?? given;
        result = await applier.apply(target, live);
        return result.object ?? target.object;
      },
      options,
    );
    // The object is left out: unlike the difference, it shows a Secret's values.
    return { state: result.state, note: result.note, diff: difference };
  }

  // Of an object that is given twice, only the last counts.
  const wholes = new Map(targets.filter(({ isPatch }) => !isPatch).map((target) => [identityOf(target), target]));
  const counting = targets.filter((target) => target.isPatch || wholes.get(identityOf(target)) === target);
  const isDefinition = ({ resource }: Target) => groupKindOf(resource) === DEFINITION;
  await run.each(counting.filter(isDefinition), compare);
  await run.each(
    counting.filter((target) => !isDefinition(target)),
    compare,
  );
  await set?.prune(run, targets, "diff");
  return run.finish();
}
