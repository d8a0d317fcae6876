import { UNKNOWN } from "@kubewright/core-utils";
import { describe, expect, it } from "vitest";
import { isCrash } from "../src/compare/verdicts.js";
import { builtInSubjects, customSubjects } from "../src/index.js";
import { childrenOf, descendants, type JsonObject, type Path, withValue } from "../src/json.js";
import { donorsFrom } from "../src/mutate/donors.js";
import { applyChanges, mutate } from "../src/mutate/mutate.js";
import { seededRandom } from "../src/mutate/random.js";
import { sitesOf } from "../src/mutate/sites.js";
import { nameOf } from "../src/server/resource.js";
import type { Subject } from "../src/subject.js";

const subjects = [...(await builtInSubjects()), ...(await customSubjects())];
const donors = donorsFrom(subjects);

/** Any write to the result throws. */
function frozen(object: JsonObject): JsonObject {
  const copy = structuredClone(object);
  for (const [, value] of descendants(copy)) Object.freeze(value);
  return copy;
}

/** What a server-side-apply body may leave out: all but the object's identity, its lists' keys and the inside of an atomic value. Last first. */
function optionalParts({ kind }: Subject, seed: JsonObject): Path[] {
  const sites = [...sitesOf(seed, kind.shape)];
  const needed = new Set(["apiVersion", "kind", "metadata", "metadata,name"]);
  const parts = sites.flatMap(({ path, value, shape }) => {
    const children = childrenOf(value).map(([key]) => [...path, key]);
    const isAtomic = shape.type === "list" ? !shape.keys : "atomic" in shape && shape.atomic;
    if (isAtomic)
      for (const [inside] of descendants(value)) if (inside.length > 0) needed.add([...path, ...inside].join());
    if (shape.type !== "list") return children;
    for (const item of children) for (const key of shape.keys ?? []) needed.add([...item, key].join());
    return children;
  });
  return parts.filter((path) => !needed.has(path.join())).reverse();
}

describe.each(subjects.map((subject) => [subject.group, subject.kind.kind, subject] as const))(
  "%s %s",
  { timeout: 120_000 },
  (group, name, subject) => {
    const { kind, seeds } = subject;
    const release = Math.min(34, kind.releases.newest);
    const options = { kubernetesVersion: `1.${Math.max(release, kind.releases.since ?? 0)}` };

    it("accepts its seeds", () => {
      const issues = seeds.flatMap((seed) => kind.validate(seed, options).issues);
      expect(issues.filter(({ severity }) => severity === "error")).toEqual([]);
    });

    it("never throws, and never writes to its input", () => {
      const context = { random: seededRandom(`${group} ${name}`), donors, release, kind, isUpdate: false };
      for (const seed of seeds.map(frozen)) {
        for (let round = 0; round < 40; round++) {
          const object = frozen(applyChanges(seed, mutate(seed, context)));
          const issues = [
            kind.validate(object, options),
            kind.validate(object, { ...options, partial: true }),
            kind.validateUpdate(seed, object, options),
            kind.validateUpdate(object, seed, options),
          ].flatMap((result) => result.issues);
          expect(issues.filter(isCrash), JSON.stringify(object)).toEqual([]);
        }
      }
    });

    it("accepts a seed with any part of it unknown", () => {
      const random = seededRandom(`${group} ${name}`);
      for (const seed of seeds) {
        const parts = [...descendants(seed)]
          .map(([path]) => path)
          .filter((path) => path.length > 0)
          .reverse();
        const subsets = Array.from({ length: 10 }, () => parts.filter(() => random.chance(0.1)));
        for (const unknowns of [...parts.map((part) => [part]), ...subsets]) {
          const object = unknowns.reduce((rest, path) => withValue(rest, path, UNKNOWN), seed);
          const errors = kind.validate(object, options).issues.filter(({ severity }) => severity === "error");
          expect(errors, `${nameOf(seed)}: ${unknowns.map((path) => path.join("."))}`).toEqual([]);
        }
      }
    });

    it("takes any part of a seed as a patch", () => {
      const random = seededRandom(`${group} ${name}`);
      for (const seed of seeds.filter(nameOf)) {
        const parts = optionalParts(subject, seed);
        const subsets = Array.from({ length: 30 }, (_, round) => parts.filter(() => random.chance(0.05 + round / 60)));
        for (const omitted of [...parts.map((part) => [part]), ...subsets]) {
          const patch = omitted.reduce((rest, path) => withValue(rest, path, undefined), seed);
          const { issues } = kind.validate(patch, { ...options, partial: true });
          const errors = issues.filter(({ severity }) => severity === "error");
          expect(errors, JSON.stringify(patch)).toEqual([]);
        }
      }
    });
  },
);
