import { createChecker } from "@kubewright/check";
import pMap from "p-map";
import { generators, MOST_PADDING, type Padded } from "../cel/objects.js";
import type { JsonObject } from "../json.js";
import { resourceOf } from "../server/resource.js";
import { compareObject } from "./comparison.js";
import { type Case, exampleOf } from "./findings.js";
import { concurrency, contextFor, type Suite, type SuiteResult } from "./suite.js";

/**
 * The objects to send for one expression: the costliest that passes offline, and one that costs one unit more. If the
 * server agrees on both, its estimate is ours exactly. Where cost decides nothing, the object as it is.
 */
async function aroundTheLimit(padded: Padded, passes: (object: JsonObject) => Promise<boolean>): Promise<JsonObject[]> {
  if (!(await passes(padded(0))) || (await passes(padded(MOST_PADDING)))) return [padded(0)];
  let [under, over] = [0, MOST_PADDING];
  while (over - under > 1) {
    const middle = Math.floor((under + over) / 2);
    if (await passes(padded(middle))) under = middle;
    else over = middle;
  }
  return [padded(under), padded(over)];
}

/** Compares verdicts on random CEL expressions, by dry-run creates. */
export async function compareExpressions(suite: Suite): Promise<SuiteResult> {
  const { server, release, featureGates, mode, subject } = suite;
  const { kind, group } = subject;
  const generator = generators.get(kind.kind);
  if (!generator) throw new Error(`No expressions are generated for ${kind.kind}`);
  const target = { mode, release, featureGates, kind, resource: resourceOf(server, kind) };
  const checker = await createChecker({ kubernetesVersion: `1.${release}`, featureGates });
  const passes = async (object: JsonObject) => (await checker.check(object, { kind })).status === "valid";

  const cases = await pMap(
    Array.from({ length: suite.cases }),
    async (_, index) => {
      const padded = generator.generate(contextFor(suite, index).random, release, kind.apiVersion);
      return pMap(await aroundTheLimit(padded, passes), async (base) => {
        const found: Case = {
          group,
          kind: kind.kind,
          base,
          changes: [],
          comparison: await compareObject(target, base),
        };
        return { ...found, shrink: async () => exampleOf(found, base) };
      });
    },
    { concurrency },
  );
  return { cases: cases.flat(), refusedSeeds: [] };
}
