import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { explainCode } from "../src/codes/index.js";
import { warningCodes } from "../src/codes/warnings.js";

const packages = new URL("../../../packages/", import.meta.url);

// Any text of the form `family/name` is taken for a code, whatever call it stands in. These are something else.
const otherTexts = ["docker/default", "runtime/default", "s/mime"];

const used = new Set(
  readdirSync(packages).flatMap((name) =>
    readdirSync(new URL(`${name}/src`, packages), { recursive: true, encoding: "utf8" })
      .filter((file) => file.endsWith(".ts") && !file.startsWith("generated"))
      .map((file) => readFileSync(new URL(`${name}/src/${file}`, packages), "utf8"))
      .flatMap((text) => text.match(/(?<!from )"[a-z-]+\/(?!v\d)[a-z\d-]+"/g) ?? [])
      .map((literal) => literal.slice(1, -1))
      .filter((text) => !otherTexts.includes(text)),
  ),
);

it("explains every code that the packages give", () => {
  expect([...used].filter((code) => !explainCode(code))).toEqual([]);
});

it("explains no code that they do not give", () => {
  expect(Object.keys(warningCodes).filter((code) => !used.has(code))).toEqual([]);
});
