import pMap from "p-map";
import type { JsonObject } from "../json.js";
import { actsOnOtherRequests, inert, uniquelyNamed } from "../judge/inert.js";
import { inNamespace, resourceOf } from "../judge/resource.js";
import { inOwnNamespace, NotStoredError, uniqueTag, whileStored } from "../judge/store.js";
import { applyChanges, mutate } from "../mutate/mutate.js";
import { concurrency, contextFor, type Exam, type ExamResult, type ShrinkableCase, sizeOf } from "./exam.js";
import { type Case, type Example, exampleOf, type Retry, shrink } from "./findings.js";
import { tryObject } from "./trial.js";

const mostCasesPerStoredObject = 25;

/** Compares verdicts on updates: stores an object, then sends changed copies of it as dry runs. */
export async function examineUpdates(exam: Exam): Promise<ExamResult> {
  const { group, kind, seeds } = exam.subject;
  const rounds = Math.max(seeds.length, Math.ceil(exam.cases / mostCasesPerStoredObject));
  const cases: ShrinkableCase[] = [];
  const refusedSeeds: string[] = [];

  await inScope(exam, async (namespace) => {
    for (let round = 0; round < rounds; round++) {
      const original = seeds[round] ?? variantOfSeed(exam, round);
      const judged = await whileStoredIn(exam, namespace, original, (base, retry) =>
        pMap(
          // A round's first case sends the stored object back unchanged.
          Array.from({ length: 1 + Math.ceil(exam.cases / rounds) }),
          async (_, index): Promise<Case> => {
            const changes = index === 0 ? [] : mutate(base, contextFor(exam, `${round} ${index}`));
            return { group, kind: kind.kind, base, changes, trial: await retry(applyChanges(base, changes)) };
          },
          { concurrency },
        ),
      ).catch((error: unknown) => {
        if (!(error instanceof NotStoredError)) throw error;
        if (round < seeds.length) refusedSeeds.push(error.message);
        return [];
      });
      cases.push(...judged.map((found) => ({ ...found, shrink: () => shrinkUpdate(exam, original, found) })));
    }
  });
  return { cases, refusedSeeds };
}

/** A seed, mostly with a change that passes offline, so that updates also start from states that no seed has. */
function variantOfSeed(exam: Exam, round: number): JsonObject {
  const { kind, seeds } = exam.subject;
  const context = contextFor(exam, round);
  const seed = context.random.weighted(seeds, sizeOf);
  if (actsOnOtherRequests(kind.kind)) return seed;
  const variants = Array.from({ length: 3 }, () => applyChanges(seed, mutate(seed, context)));
  return variants.find((variant) => kind.validate(variant, { kubernetesVersion: `1.${exam.release}` }).valid) ?? seed;
}

/** Stores the object anew. Where that cannot be done, the example is the case as it was found. */
async function shrinkUpdate(exam: Exam, original: JsonObject, found: Case): Promise<Example> {
  try {
    return await inScope(exam, (namespace) =>
      whileStoredIn(exam, namespace, original, (base, retry) => shrink({ ...found, base }, retry, true)),
    );
  } catch (error) {
    if (!(error instanceof NotStoredError)) throw error;
    return exampleOf(found, found.base);
  }
}

/** A namespace for each kind keeps one kind's quotas and limit ranges from judging another. */
function inScope<T>({ server, subject }: Exam, use: (namespace: string) => Promise<T>): Promise<T> {
  return subject.kind.namespaced ? inOwnNamespace(server, use) : use("");
}

function whileStoredIn<T>(
  { server, subject: { kind }, mode, release }: Exam,
  namespace: string,
  original: JsonObject,
  use: (stored: JsonObject, retry: Retry) => Promise<T>,
): Promise<T> {
  const resource = resourceOf(server, kind, namespace);
  const safe = inert(original);
  const object = kind.namespaced ? inNamespace(safe, namespace) : uniquelyNamed(safe, uniqueTag());
  return whileStored(resource, object, (before) =>
    use(before, (after) => tryObject({ mode, kind, resource, release, before }, after)),
  );
}
