import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { attempt, run } from "../../src/run.js";
import { repositoryRoot } from "../../src/workspace.js";
import { plain, withCel } from "../programs/released/definitions.js";
import { write } from "./scratch.js";

export const toolchains: string = join(repositoryRoot, "internal/toolchains/node_modules");

export const compilers = {
  oldest: join(toolchains, "typescript-oldest/bin/tsc"),
  newest: join(repositoryRoot, "node_modules/typescript/bin/tsc"),
} as const;

/** What the programs in `released` import. */
export const releasedImports: readonly string[] = [
  ...["apps-v1", "core-v1", "meta-v1", "core-utils"],
  ...["catalog", "client", "crd", "manifests", "pulumi"],
];

/** Copies the programs of some sets into `folder`, with the code that the CLI of `project` generates. Gives their names. */
export async function writePrograms(folder: string, sets: readonly string[], project: string): Promise<string[]> {
  for (const set of sets)
    cpSync(fileURLToPath(new URL(`../programs/${set}`, import.meta.url)), folder, { recursive: true });
  const definitions = [write(folder, "plain.json", plain), write(folder, "cel.json", withCel)];
  const cli = join(project, "node_modules/.bin/kubewright");
  await run(cli, ["generate", ...definitions, "--out", "crds"], { cwd: folder });

  const hasMain = (file: string) => readFileSync(join(folder, file), "utf8").includes("function main");
  const names = readdirSync(folder).flatMap((file) => (file.endsWith(".ts") && hasMain(file) ? file.slice(0, -3) : []));
  const main = [
    ...names.map((name) => `import { main as ${name} } from "./${name}.js";`),
    "(async () => {",
    ...names.map((name) => `  await ${name}(); console.log("${name}");`),
    "})();",
  ];
  write(folder, "main.ts", main.join("\n"));
  return names;
}

export const nodeTypes = { types: ["node"], typeRoots: [join(toolchains, "@types")] } as const;

/** Compiles all of `folder` strictly into `out`. Gives the errors, but for those in other projects' declarations. */
export async function compile(folder: string, compiler: keyof typeof compilers, options: object): Promise<string[]> {
  const compilerOptions = { strict: true, target: "es2022", rootDir: ".", outDir: "out", ...nodeTypes, ...options };
  write(folder, "tsconfig.json", { compilerOptions });
  const { stdout, stderr } = await attempt(process.execPath, [compilers[compiler], "-p", "."], { cwd: folder });
  const isOthers = (error: string) => /^[^(]*node_modules\/(?!@kubewright\/)(?![^(]*node_modules)/.test(error);
  return `${stdout}${stderr}`.split(/\n(?=\S)/).filter((error) => error.trim() && !isOthers(error));
}

/** Runs a program that prints names, and gives those. */
export async function namesPrintedBy(args: readonly string[], cwd: string): Promise<string[]> {
  return (await run(process.execPath, args, { cwd })).trim().split("\n");
}
