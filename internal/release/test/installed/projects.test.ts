import { cpSync, readdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "rolldown";
import { beforeAll, describe, expect, it } from "vitest";
import { attempt } from "../../src/run.js";
import { readManifest, repositoryRoot } from "../../src/workspace.js";
import { compile, namesPrintedBy, nodeTypes, releasedImports, toolchains, writePrograms } from "../support/programs.js";
import { install, ours, pulumiSdk } from "../support/project.js";
import { link, scratchFolder, write } from "../support/scratch.js";

const scratch = scratchFolder();
const tool = (path: string) => realpathSync(join(toolchains, path));
const versionOf = (folder: string) => readManifest(folder).version;

// As `pulumi new typescript` writes them.
const pulumiTemplate = { strict: true, target: "es2020", module: "commonjs", moduleResolution: "node", ...nodeTypes };

describe.each([
  ["npm", versionOf(tool("zod-oldest"))],
  ["pnpm", versionOf(join(repositoryRoot, "node_modules/zod"))],
] as const)("installed by %s beside zod %s, the programs run", (client, zod) => {
  const project = join(scratch, client);
  const programs = join(project, "programs");
  let names: string[];

  beforeAll(async () => {
    await install(project, client, { ...ours([...releasedImports, "check", "cli"]), ...pulumiSdk(client), zod });
    names = await writePrograms(programs, ["released", "current"], project);
    expect(names).toEqual(expect.arrayContaining(["library", "client", "check", "pulumi", "generated"]));
  });

  /** A copy of the programs. In CommonJS, people leave out the endings of their own imports. */
  function copyAs(type: "commonjs" | "module", name: string): string {
    const folder = join(project, name);
    cpSync(programs, folder, { recursive: true });
    write(folder, "package.json", { type });
    for (const file of type === "commonjs" ? readdirSync(folder).filter((each) => each.endsWith(".ts")) : []) {
      writeFileSync(join(folder, file), readFileSync(join(folder, file), "utf8").replaceAll('.js";', '";'));
    }
    return folder;
  }

  async function passedInJest(folder: string, from: string, ending: string): Promise<string[]> {
    const tests = names.map((name) => `test("${name}", () => require("${from}/${name}").main(), 120_000);`);
    write(folder, `programs.test.${ending}`, tests.join("\n"));
    const env = { TMPDIR: scratch };
    const { stdout, stderr } = await attempt(process.execPath, [tool("jest/bin/jest.js"), "--json"], {
      cwd: folder,
      env,
    });
    expect(JSON.parse(stdout).success, stderr).toBe(true);
    return JSON.parse(stdout).testResults[0].assertionResults.map(({ title }: { title: string }) => title);
  }

  it.each([
    ["commonjs", "node16", "oldest"],
    ["commonjs", "nodenext", "newest"],
    ["module", "nodenext", "newest"],
  ] as const)("as %s under %s, with the %s TypeScript", async (type, module, compiler) => {
    const folder = copyAs(type, `${type}-${module}`);
    expect(await compile(folder, compiler, { module, declaration: true })).toEqual([]);
    expect(await namesPrintedBy(["out/main.js"], folder)).toEqual(names);
  });

  it("bundled, under bundler resolution", async () => {
    const folder = copyAs("module", "bundler");
    const options = { module: "esnext", moduleResolution: "bundler", noEmit: true };
    expect(await compile(folder, client === "npm" ? "oldest" : "newest", options)).toEqual([]);
    await build({ cwd: folder, input: "main.ts", platform: "node", external: /^@pulumi\//, output: { dir: "out" } });
    expect(await namesPrintedBy(["out/main.js"], folder)).toEqual(names);
  });

  it("in ts-node, as Pulumi starts them", async () => {
    const folder = copyAs("commonjs", "ts-node");
    write(folder, "tsconfig.json", { compilerOptions: pulumiTemplate });
    expect(await namesPrintedBy([tool("ts-node/dist/bin.js"), "main.ts"], folder)).toEqual(names);
  });

  it("in Jest with its defaults", async () => {
    const folder = copyAs("commonjs", "jest");
    await compile(folder, "newest", { module: "node16", noCheck: true });
    expect(await passedInJest(folder, "./out", "js")).toEqual(names);
  });

  it("in Jest with ts-jest", async () => {
    const folder = copyAs("commonjs", "ts-jest");
    link(folder, "ts-jest", tool("ts-jest"));
    write(folder, "jest.config.json", { preset: "ts-jest" });
    write(folder, "tsconfig.json", { compilerOptions: { ...pulumiTemplate, types: ["node", "jest"] } });
    expect(await passedInJest(folder, ".", "ts")).toEqual(names);
  });
});
