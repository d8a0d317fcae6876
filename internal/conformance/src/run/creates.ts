import pMap from "p-map";
import type { JsonObject } from "../json.js";
import { inNamespace, nameOf, resourceOf } from "../judge/resource.js";
import { applyChanges, mutate } from "../mutate/mutate.js";
import type { Change } from "../mutate/operators.js";
import { concurrency, contextFor, type Exam, type ExamResult, type ShrinkableCase, sizeOf } from "./exam.js";
import { shrink } from "./findings.js";
import { tryObject } from "./trial.js";

/** Compares verdicts or defaults by dry-run creates: every seed as it is, then changed ones. Nothing is stored. */
export async function examineCreates(exam: Exam): Promise<ExamResult> {
  const { kind, group, seeds } = exam.subject;
  const court = { mode: exam.mode, release: exam.release, kind, resource: resourceOf(exam.server, kind) };
  const retry = (object: JsonObject) => tryObject(court, object);
  async function judge(base: JsonObject, changes: Change[]): Promise<ShrinkableCase> {
    const found = { group, kind: kind.kind, base, changes, trial: await retry(applyChanges(base, changes)) };
    return { ...found, shrink: () => shrink(found, retry, false) };
  }

  const unchanged = await pMap(seeds, (seed) => judge(inNamespace(seed, "default"), []), { concurrency });
  const usable = unchanged.filter(({ trial }) => trial.server.valid).map(({ base }) => ({ base, size: sizeOf(base) }));
  const changed = await pMap(
    Array.from({ length: usable.length > 0 ? exam.cases : 0 }),
    (_, index) => {
      const context = contextFor(exam, index);
      const { base } = context.random.weighted(usable, ({ size }) => size);
      return judge(base, mutate(base, context));
    },
    { concurrency },
  );
  const refusedSeeds = unchanged
    .filter(({ trial }) => !trial.server.valid)
    .map(({ base, trial }) => `${kind.kind} ${nameOf(base)}: ${trial.server.message}`);
  return { cases: [...unchanged, ...changed], refusedSeeds };
}
