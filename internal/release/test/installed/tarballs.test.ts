import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { checkPackage, createPackageFromTarballData, type Package } from "@arethetypeswrong/core";
import { publint } from "publint";
import { build } from "rolldown";
import { beforeAll, describe, expect, inject, it } from "vitest";
import { JOINED_FILE } from "../../src/pack/joined-modules.js";
import { run } from "../../src/run.js";
import { publishedPackages, repositoryRoot } from "../../src/workspace.js";
import { runInChromium } from "../support/chromium.js";
import { itHasAWorkingCli } from "../support/cli-checks.js";
import { hasProgram } from "../support/debian.js";
import { install, ours } from "../support/project.js";
import { scratchFolder, write } from "../support/scratch.js";

const scratch = scratchFolder();
const hasChromium = await hasProgram("chromium");
const tarballs = inject("tarballs");

const bytesOf = (name: string) => new Uint8Array(readFileSync(tarballs[name] ?? name));
const unpack = (name: string) => createPackageFromTarballData(bytesOf(name));
const fileOf = (packed: Package, path: string) => packed.tryReadFile(`/node_modules/${packed.packageName}/${path}`);

describe.each(publishedPackages().map(({ manifest }) => [manifest.name, manifest] as const))("%s", (name, manifest) => {
  it("has its licence, README and metadata", () => {
    const packed = unpack(name);
    expect(fileOf(packed, "LICENSE")).toContain("Apache License");
    expect(fileOf(packed, "README.md")).toContain(name);
    expect(fileOf(packed, "package.json")).not.toContain("workspace:");
    expect(manifest).toMatchObject({
      description: expect.any(String),
      keywords: expect.arrayContaining(["kubernetes"]),
      license: "Apache-2.0",
      engines: { node: expect.any(String) },
      // Without these two, pnpm would publish the workspace's own files.
      scripts: { prepack: "node ../../internal/release/dist/bin/prepack.js" },
      publishConfig: { directory: ".pack", linkDirectory: false },
    });
  });

  it("links only to files that it holds", () => {
    const packed = unpack(name);
    const named = fileOf(packed, "README.md")?.match(/\bdocs\/[\w-]+\.md/g) ?? [];
    const linked = ["README.md", ...named].flatMap((page) =>
      (fileOf(packed, page)?.match(/(?<=\]\()(?![a-z]+:)[^)#]+/g) ?? []).map((path) => posix.join(page, "..", path)),
    );
    expect([...named, ...linked].filter((path) => fileOf(packed, path) === undefined)).toEqual([]);
  });

  it("passes publint", async () => {
    expect((await publint({ pack: { tarball: bytesOf(name).buffer }, level: "warning" })).messages).toEqual([]);
  });
});

it.each(publishedPackages().flatMap(({ manifest }) => (manifest.exports ? manifest.name : [])))(
  "%s passes attw",
  async (name) => {
    const result = await checkPackage(unpack(name));
    if (!result.types) throw new Error("attw found no types");
    expect(result.problems).toEqual([]);
  },
);

describe("the packed types", () => {
  const groups = publishedPackages().filter(({ manifest }) => /-v\d/.test(manifest.name));
  const typesOf = (name: string) => fileOf(unpack(name), "dist/generated/types.d.ts") ?? "";
  const declarations = (text: string) => text.replace(/\/\*\*.*?\*\/|^\/\/[^\n]*|\s/gs, "");

  it.each(groups.map(({ folder, manifest }) => [manifest.name, folder]))("of %s add only comments", (name, folder) => {
    const source = readFileSync(join(folder, "src/generated/types.ts"), "utf8");
    expect(declarations(typesOf(name))).toBe(declarations(source));
    expect(typesOf(name)).not.toMatch(/pulumi|This resource waits/i);
    expect(fileOf(unpack(name), "NOTICE")).toContain("The Kubernetes Authors");
  });

  it("describe nearly every field", () => {
    const types = groups.map(({ manifest }) => typesOf(manifest.name)).join("");
    const count = (pattern: RegExp) => types.match(pattern)?.length ?? 0;
    expect(count(/\*\/\n {2}[\w$"-]+\??: /g) / count(/^ {2}[\w$"-]+\??: /gm)).toBeGreaterThan(0.9);
    expect(typesOf("@kubewright/node-v1")).toMatch(/\/\*\* handler .*\*\/\n {2}handler: string/);
  });

  it("leave the workspace's own build without descriptions", () => {
    const built = readFileSync(join(repositoryRoot, "packages/node-v1/dist/generated/types.d.ts"), "utf8");
    expect(built).toMatch(/;\s+handler: string/);
  });
});

describe("node-v1, installed outside the checkout", () => {
  const project = join(scratch, "library");
  beforeAll(() => install(project, "npm", ours(["node-v1"])));

  const verdicts = `JSON.stringify(["runsc", "Not A Label"].map((handler) =>
    RuntimeClass.validate({ metadata: { name: "gvisor" }, handler }).issues.map((issue) => issue.field)))`;
  const expected = JSON.stringify([[], ["handler"]]);
  const importing = 'import { RuntimeClass } from "@kubewright/node-v1";';

  async function bundle(source: string): Promise<string> {
    const { output } = await build({
      input: write(project, "entry.js", source),
      platform: "browser",
      write: false,
      output: { minify: true },
    });
    return output[0].code;
  }

  it("brings only the packages that it needs", () => {
    const installed = (folder: string) => readdirSync(join(project, folder)).filter((name) => !name.startsWith("."));
    expect(installed("node_modules")).toEqual(["@kubewright", "zod"]);
    expect(installed("node_modules/@kubewright")).toEqual(["core-utils", "core-v1", "meta-v1", "node-v1"]);
  });

  it.each([
    ["import", "main.mjs", importing],
    ["require", "main.cjs", 'const { RuntimeClass } = require("@kubewright/node-v1");'],
  ])("validates through %s", async (_, file, loading) => {
    const script = write(project, file, `${loading} process.stdout.write(${verdicts});`);
    expect(await run(process.execPath, [script], { cwd: project })).toBe(expected);
  });

  it("is one copy to a program that both imports and requires it", async () => {
    const source = `import("@kubewright/node-v1").then(({ RuntimeClass }) =>
      console.log(RuntimeClass === require("@kubewright/node-v1").RuntimeClass));`;
    expect(await run(process.execPath, [write(project, "both.cjs", source)], { cwd: project })).toBe("true\n");
  });

  it.each(["core-utils", "meta-v1", "core-v1"])(
    "has each module of %s, with its exports, from one file",
    async (name) => {
      const built = join(repositoryRoot, "packages", name, "dist");
      const packed = join(project, "node_modules/@kubewright", name, "dist");
      const modules = readdirSync(packed, { recursive: true }).filter(
        (file) => file.endsWith(".js") && file !== JOINED_FILE,
      );
      const source = `const [folder, ...modules] = process.argv.slice(2);
      for (const module of modules) console.log(module, Object.keys(await import(folder + "/" + module)).join());`;
      const exportsIn = (folder) =>
        run(process.execPath, [write(project, "exports.mjs", source), folder, ...modules], { cwd: project });
      expect(modules.length).toBeGreaterThan(10);
      expect(await exportsIn(packed)).toBe(await exportsIn(built));
      const imported = modules.flatMap(
        (file) => readFileSync(join(packed, file), "utf8").match(/[\w-]+\.js(?=")/g) ?? [],
      );
      expect(new Set(imported)).toEqual(new Set([JOINED_FILE]));
    },
  );

  it.runIf(hasChromium)("validates in Chromium", async () => {
    const script = await bundle(`${importing} document.body.textContent = ${verdicts};`);
    expect(await runInChromium(script, scratch)).toBe(expected);
  });

  it("type-checks, its own declarations included", async () => {
    const file = write(
      project,
      "main.ts",
      `${importing}
      RuntimeClass.create({ metadata: { name: "gvisor" }, handler: "runsc" });
      // @ts-expect-error
      RuntimeClass.create({ metadata: { name: "gvisor" } });`,
    );
    const tsc = join(repositoryRoot, "node_modules/.bin/tsc");
    expect(await run(tsc, ["--noEmit", "--strict", "--module", "nodenext", file], { cwd: project })).toBe("");
  });

  it("bundles a ConfigMap without PodSpec, which a Pod needs", async () => {
    const validating = (kind: string) => bundle(`import { ${kind} } from "@kubewright/core-v1"; ${kind}.validate({});`);
    const marks = (code: string) => ["PodSpec", "initContainers"].filter((mark) => code.includes(mark));
    expect(marks(await validating("ConfigMap"))).toEqual([]);
    expect(marks(await validating("Pod"))).toHaveLength(2);
  });
});

describe("the CLI, installed outside the checkout", () => {
  const project = join(scratch, "cli");
  beforeAll(() => install(project, "npm", ours(["cli"])));
  itHasAWorkingCli(project, inject("versions")["@kubewright/cli"]);
});
