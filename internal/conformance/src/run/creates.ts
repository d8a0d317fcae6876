import pMap from "p-map";
import type { JsonObject } from "../json.js";
import { applyChanges, mutate } from "../mutate/mutate.js";
import type { Change } from "../mutate/operators.js";
import { inNamespace, nameOf, resourceOf } from "../server/resource.js";
import { compareObject } from "./comparison.js";
import { shrink } from "./findings.js";
import { concurrency, contextFor, type ShrinkableCase, type Suite, type SuiteResult, sizeOf } from "./suite.js";

/** Compares verdicts or defaults by dry-run creates: every seed as it is, then changed ones. Nothing is stored. */
export async function compareCreates(suite: Suite): Promise<SuiteResult> {
  const { kind, group, seeds } = suite.subject;
  const { mode, release, featureGates } = suite;
  const target = { mode, release, featureGates, kind, resource: resourceOf(suite.server, kind) };
  const retry = (object: JsonObject) => compareObject(target, object);
  async function compareCase(base: JsonObject, changes: Change[]): Promise<ShrinkableCase> {
    const found = { group, kind: kind.kind, base, changes, comparison: await retry(applyChanges(base, changes)) };
    return { ...found, shrink: () => shrink(found, retry, false) };
  }

  const unchanged = await pMap(seeds, (seed) => compareCase(inNamespace(seed, "default"), []), { concurrency });
  const usable = unchanged
    .filter(({ comparison }) => comparison.server.valid)
    .map(({ base }) => ({ base, size: sizeOf(base) }));
  const changed = await pMap(
    Array.from({ length: usable.length > 0 ? suite.cases : 0 }),
    (_, index) => {
      const context = contextFor(suite, index);
      const { base } = context.random.weighted(usable, ({ size }) => size);
      return compareCase(base, mutate(base, context));
    },
    { concurrency },
  );
  const refusedSeeds = unchanged
    .filter(({ comparison }) => !comparison.server.valid)
    .map(({ base, comparison }) => `${kind.kind} ${nameOf(base)}: ${comparison.server.message}`);
  return { cases: [...unchanged, ...changed], refusedSeeds };
}
