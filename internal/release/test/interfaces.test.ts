import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, it } from "vitest";
import { checkInterfaces } from "../src/interfaces/check.js";
import { repositoryRoot } from "../src/workspace.js";
import { scratchFolder, write } from "./support/scratch.js";

const scratch = scratchFolder();
let root: string;

const released = `
  interface Hidden { level: number }
  export interface Options { name: string; hidden?: Hidden }
  export declare function light(options: Options): void;
  export declare class Lamp { private wick; }
  export declare class Place { private parent; field(name: string): Place }
  ${["A", "B", "C", "D"].map((name) => `export declare const ${name}Schema: Set<"${name}">;`).join("\n")}`;
const help = `Usage: tool [options] <path...>

Options:
  -o, --output <format>  the report (choices: "text",
                         "json")
  --verbose              say more`;

function declare(text: string, module = "index"): void {
  write(root, `packages/core-utils/src/${module}.ts`, "");
  write(root, `packages/core-utils/dist/${module}.d.ts`, `${text}\nexport {};`);
}
const bundle = (text: string, more = "") =>
  write(root, "toolkit/cli/bundle/tool.js", `console.log(${JSON.stringify(text)});${more}`);
const changeset = (name: string, bump: string) =>
  write(root, ".changeset/a.md", `---\n"@kubewright/${name}": ${bump}\n---\n\nA change.\n`);
const problems = async (mode: "check" | "update" | "release", compatible?: RegExp) =>
  (await checkInterfaces(root, { mode, compatible })).join("\n");

beforeEach(async ({ task }) => {
  root = join(scratch, task.id);
  write(root, "package.json", { name: "root", private: true });
  write(root, "pnpm-workspace.yaml", "packages: [packages/*, toolkit/*]");
  write(root, ".changeset/config.json", readFileSync(join(repositoryRoot, ".changeset/config.json"), "utf8"));
  const exports = { ".": { types: "./dist/index.d.ts" }, "./internal/*": { types: "./dist/*.d.ts" } };
  write(root, "packages/core-utils/package.json", { name: "@kubewright/core-utils", version: "1.0.0", exports });
  write(root, "toolkit/cli/package.json", {
    name: "@kubewright/cli",
    version: "1.0.0",
    bin: { tool: "bundle/tool.js" },
  });
  declare(released);
  bundle(help);
  await problems("release");
});

it("passes what is unchanged, whatever its comments and private parts", async () => {
  declare(`/** New words. */ ${released.replace("wick", "bulb")} interface Unused { a: 1 }`);
  expect(await problems("check")).toBe("");
});

it("fails on a stale report until it is updated", async () => {
  declare(`${released} export declare const more: 1;`);
  changeset("core-utils", "minor");
  expect(await problems("check")).toMatch(/^packages.core-utils.interface.txt is stale/);
  expect([await problems("update"), await problems("check")]).toEqual(["", ""]);
});

it.each([
  ["a new export", "export interface", "export declare const more: 1; export interface", "patch", "minor"],
  ["a new optional member", "name: string;", "name: string; room?: string;", "patch", "minor"],
  ["a new required member", "name: string;", "name: string; room: string;", "minor", "major"],
  ["a removed export", "export declare function", "declare function", "minor", "major"],
  ["a removed export among others like it", "export declare const BSchema", "declare const BSchema", "minor", "major"],
  [
    "a value that became a type",
    "export declare function",
    "export type { light }; declare function",
    "minor",
    "major",
  ],
  ["a retyped export", "void", "boolean", "minor", "major"],
  ["a retyped member of a type that is only referred to", "level: number", "level: string", "minor", "major"],
  [
    "the same, once that type is exported",
    "interface Hidden { level: number",
    "export interface Hidden { level: 1",
    "minor",
    "major",
  ],
])("asks for the fitting changeset for %s", async (_, from, to, tooSmall, fitting) => {
  declare(released.replace(from, to));
  expect(await problems("update")).toContain(`core-utils needs a ${fitting} changeset`);
  changeset("core-utils", tooSmall);
  expect(await problems("check")).toContain(`core-utils needs a ${fitting} changeset`);
  changeset("core-utils", fitting);
  expect(await problems("check")).toBe("");
});

it("takes a retyping that was declared compatible, but not the next one, and never a removal", async () => {
  changeset("core-utils", "minor");
  declare(released.replace("void", "boolean"));
  expect(await problems("update", /Options/)).toContain("retyped: core-utils value light");
  expect([await problems("update", /value light$/), await problems("check")]).toEqual(["", ""]);
  declare(released.replace("void", "string"));
  expect(await problems("update")).toContain("retyped: core-utils value light");
  declare(released.replace("export declare function", "declare function"));
  expect(await problems("update", /./)).toContain("removed: core-utils value light");
});

it.each([
  ["a new method", "field(", "later(): void; field("],
  ["a renamed private member", "private parent", "private above"],
])("refuses %s of Place, whatever is declared", async (_, from, to) => {
  declare(released.replace(from, to));
  changeset("core-utils", "major");
  expect(await problems("update", /./)).toContain("are frozen");
});

it("guards the internal paths that a release imports, and no others", async () => {
  const report = readFileSync(join(root, "packages/core-utils/interface.txt"), "utf8");
  write(root, "packages/core-utils/interface.txt", report.replace("[ref", "[./internal/old]\n  const used: 1\n\n$&"));
  declare("export declare const used: 1, unused: 2;", "old");
  expect(await problems("check")).toBe("");
  rmSync(join(root, "packages/core-utils/src/old.ts"));
  expect(await problems("update")).toContain("removed: core-utils value used [./internal/old]");
});

it.each([
  ["a new flag", "say more", "say more\n  --quiet  say less", "minor"],
  ["a new choice", '"json"', '"json", "tap"', "minor"],
  ["a removed flag", "\n  --verbose ", "", "major"],
  ["a removed short flag", "-o, ", "", "major"],
])("asks for the fitting changeset for %s", async (_, from, to, fitting) => {
  bundle(help.replace(from, to));
  changeset("cli", "patch");
  expect(await problems("update")).toContain(`cli needs a ${fitting} changeset`);
});

it("asks for a changeset when the bundle changes, and for none once that is released", async () => {
  bundle(help, "// Another rule.");
  expect(await problems("check")).toBe("@kubewright/cli needs a changeset: its bundle has changed.");
  const file = changeset("cli", "patch");
  expect(await problems("check")).toBe("");
  rmSync(file);
  expect([await problems("release"), await problems("check")]).toEqual(["", ""]);
});

it("asks no changeset of a new package, but refuses to take a released one for new", async () => {
  rmSync(join(root, "packages/core-utils/interface.txt"));
  expect([await problems("update"), await problems("check")]).toEqual(["", ""]);
  rmSync(join(root, "packages/core-utils/interface.txt"));
  write(root, "packages/core-utils/CHANGELOG.md", "");
  await expect(problems("update")).rejects.toThrow("restore it from git");
});

it("refuses a changeset that names no package", async () => {
  write(root, ".changeset/empty.md", "---\n---\n\nNothing.\n");
  expect(await problems("check")).toContain("empty.md names no package");
});

it("refuses to take a merge conflict for released exports", async () => {
  write(root, "packages/core-utils/interface.txt", "[.]\n<<<<<<< HEAD\n=======\n>>>>>>> other\n");
  await expect(problems("update")).rejects.toThrow("merge conflict");
});
