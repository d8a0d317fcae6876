import pMap from "p-map";
import type { JsonObject } from "../json.js";
import { applyChanges, mutate } from "../mutate/mutate.js";
import { actsOnOtherRequests, inert, uniquelyNamed } from "../server/inert.js";
import { inNamespace, resourceOf } from "../server/resource.js";
import { inOwnNamespace, NotStoredError, uniqueTag, whileStored } from "../server/store.js";
import { compareObject } from "./comparison.js";
import { type Case, type Example, exampleOf, type Retry, shrink } from "./findings.js";
import { concurrency, contextFor, type ShrinkableCase, type Suite, type SuiteResult, sizeOf } from "./suite.js";

const mostCasesPerStoredObject = 25;

/** Compares verdicts on updates: stores an object, then sends changed copies of it as dry runs. */
export async function compareUpdates(suite: Suite): Promise<SuiteResult> {
  const { group, kind, seeds } = suite.subject;
  const rounds = Math.max(seeds.length, Math.ceil(suite.cases / mostCasesPerStoredObject));
  const cases: ShrinkableCase[] = [];
  const refusedSeeds: string[] = [];

  await inScope(suite, async (namespace) => {
    for (let round = 0; round < rounds; round++) {
      const original = seeds[round] ?? variantOfSeed(suite, round);
      const compared = await whileStoredIn(suite, namespace, original, (base, retry) =>
        pMap(
          // A round's first case sends the stored object back unchanged.
          Array.from({ length: 1 + Math.ceil(suite.cases / rounds) }),
          async (_, index): Promise<Case> => {
            const changes = index === 0 ? [] : mutate(base, contextFor(suite, `${round} ${index}`));
            return { group, kind: kind.kind, base, changes, comparison: await retry(applyChanges(base, changes)) };
          },
          { concurrency },
        ),
      ).catch((error: unknown) => {
        if (!(error instanceof NotStoredError)) throw error;
        if (round < seeds.length) refusedSeeds.push(error.message);
        return [];
      });
      cases.push(...compared.map((found) => ({ ...found, shrink: () => shrinkUpdate(suite, original, found) })));
    }
  });
  return { cases, refusedSeeds };
}

/** A seed, mostly with a change that passes offline, so that updates also start from states that no seed has. */
function variantOfSeed(suite: Suite, round: number): JsonObject {
  const { kind, seeds } = suite.subject;
  const context = contextFor(suite, round);
  const seed = context.random.weighted(seeds, sizeOf);
  if (actsOnOtherRequests(kind.kind)) return seed;
  const variants = Array.from({ length: 3 }, () => applyChanges(seed, mutate(seed, context)));
  return (
    variants.find(
      (variant) =>
        kind.validate(variant, { kubernetesVersion: `1.${suite.release}`, featureGates: suite.featureGates }).valid,
    ) ?? seed
  );
}

/** Stores the object anew. Where that cannot be done, the example is the case as it was found. */
async function shrinkUpdate(suite: Suite, original: JsonObject, found: Case): Promise<Example> {
  try {
    return await inScope(suite, (namespace) =>
      whileStoredIn(suite, namespace, original, (base, retry) => shrink({ ...found, base }, retry, true)),
    );
  } catch (error) {
    if (!(error instanceof NotStoredError)) throw error;
    return exampleOf(found, found.base);
  }
}

/** A namespace for each kind keeps one kind's quotas and limit ranges from affecting another. */
function inScope<T>({ server, subject }: Suite, use: (namespace: string) => Promise<T>): Promise<T> {
  return subject.kind.namespaced ? inOwnNamespace(server, use) : use("");
}

function whileStoredIn<T>(
  { server, subject: { kind }, mode, release, featureGates }: Suite,
  namespace: string,
  original: JsonObject,
  use: (stored: JsonObject, retry: Retry) => Promise<T>,
): Promise<T> {
  const resource = resourceOf(server, kind, namespace);
  const safe = inert(original);
  const object = kind.namespaced ? inNamespace(safe, namespace) : uniquelyNamed(safe, uniqueTag());
  return whileStored(resource, object, (before) =>
    use(before, (after) => compareObject({ mode, kind, resource, release, featureGates, before }, after)),
  );
}
