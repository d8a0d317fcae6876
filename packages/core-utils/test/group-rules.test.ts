/** Holds the groups' hand-written code to the rule language. */
import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";

const packages = new URL("../../", import.meta.url);

const sources = readdirSync(packages)
  .filter((name) => name !== "core-utils")
  .flatMap((name) =>
    readdirSync(new URL(`${name}/src`, packages), { recursive: true, encoding: "utf8" })
      .filter((file) => file.endsWith(".ts") && !file.startsWith("generated"))
      .map((file) => `${name}/src/${file}`),
  )
  .map((file) => ({ file, text: readFileSync(new URL(file, packages), "utf8") }));

const filesWith = (pattern: RegExp): string[] =>
  sources.filter(({ text }) => pattern.test(text)).map(({ file }) => file);

it("reads the groups' rules", () => {
  expect(filesWith(/\bifKnown\(/)).toContain("meta-v1/src/rules/labels.ts");
});

it("finds no rule that reaches into the run", () => {
  expect(filesWith(/\w\.run\b|\["run"\]|[{,] run(?:[,:]| \})|\binDoubt\b/)).toEqual([]);
});

it("finds no warning without a code", () => {
  expect(filesWith(/\.(?:warn|advisory)\(|"warning"(?!, code: )/)).toEqual([]);
});
