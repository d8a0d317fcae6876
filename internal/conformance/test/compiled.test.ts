import { execFileSync } from "node:child_process";
import { deserialize, serialize } from "node:v8";
import { expect, it } from "vitest";
import { builtInSubjects } from "../src/index.js";
import { donorsFrom } from "../src/mutate/donors.js";
import { applyChanges, mutate } from "../src/mutate/mutate.js";
import { seededRandom } from "../src/mutate/random.js";

// It first makes each kind hot, then validates the cases, and counts how often code was compiled.
const script = `
  import { readFileSync } from "node:fs";
  import { deserialize, serialize } from "node:v8";
  import { findKind } from "@kubewright/catalog";
  const warmUp = process.execArgv[0].startsWith("--disallow") ? 1 : 520;
  let compiled = 0;
  globalThis.Function = new Proxy(Function, { construct: (target, args) => [new target(...args), compiled++][0] });
  const verdicts = [];
  for (const { apiVersion, kind, seeds, cases } of deserialize(readFileSync(0))) {
    const { validate, validateUpdate, withDefaults } = await findKind(apiVersion, kind);
    for (let call = 0; call < warmUp; call++) validate(seeds[call % seeds.length]);
    for (const object of cases) {
      const { issues, value } = validate(object);
      const further = value && [validateUpdate(seeds[0], object).issues, withDefaults(object, { stage: "stored" })];
      verdicts.push(JSON.stringify([kind, issues, value === object, further], (_, part) => typeof part === "bigint" ? part + "n" : part));
    }
  }
  process.stdout.write(serialize({ verdicts, compiled }));
`;

it("gives the same verdicts compiled as where compiling is forbidden", { timeout: 300_000 }, async () => {
  const subjects = await builtInSubjects();
  const donors = donorsFrom(subjects);
  const input = serialize(
    subjects.map(({ group, kind, seeds }) => {
      const release = kind.releases.newest;
      const context = { random: seededRandom(`${group} ${kind.kind}`), donors, release, kind, isUpdate: false };
      const mutants = (seed) => Array.from({ length: 10 }, () => applyChanges(seed, mutate(seed, context)));
      const cases = [...seeds, ...seeds.flatMap(mutants)];
      return { apiVersion: kind.apiVersion, kind: kind.kind, seeds, cases };
    }),
  );
  const run = (...flags) =>
    deserialize(
      execFileSync(process.execPath, [...flags, "--input-type=module", "-e", script], {
        input,
        cwd: new URL("..", import.meta.url),
        maxBuffer: 2 ** 28,
      }),
    );

  const [hot, general] = [run(), run("--disallow-code-generation-from-strings")];
  expect([hot.compiled > 500, general.compiled]).toEqual([true, 0]);
  expect(hot.verdicts).toEqual(general.verdicts);
});
