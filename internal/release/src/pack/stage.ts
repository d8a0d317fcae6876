import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { type DescribeTypes, descriptionsNotice } from "@kubewright/codegen/descriptions";
import { repositoryRoot, type WorkspacePackage } from "../workspace.js";
import { writeCommonJs } from "./commonjs.js";
import { writeJoinedModules } from "./joined-modules.js";
import { publishedManifest } from "./manifest.js";
import { writeReadme } from "./readme.js";

export interface StageContext {
  /** Every published package, at the version to pack. */
  readonly workspace: readonly WorkspacePackage[];
  readonly describeTypes: DescribeTypes;
}

/** Fills `target` with a built package as it is published. The package's own `dist` is only read. */
export async function stage(source: WorkspacePackage, target: string, context: StageContext): Promise<void> {
  const { folder, manifest } = source;
  rmSync(target, { recursive: true, force: true });
  const copy = (file: string, from = folder): void => {
    if (!existsSync(join(from, file))) {
      throw new Error(`${manifest.name} has no ${file}${file.startsWith("dist") ? ": run `pnpm build` first" : ""}`);
    }
    cpSync(join(from, file), join(target, file));
  };

  copy("LICENSE", repositoryRoot);
  if (existsSync(join(folder, "CHANGELOG.md"))) copy("CHANGELOG.md");
  writeReadme(folder, target);
  const published = publishedManifest(manifest, context.workspace);
  writeFileSync(join(target, "package.json"), `${JSON.stringify(published, undefined, 2)}\n`);

  if (manifest.bin) {
    execFileSync(process.execPath, [join(repositoryRoot, "scripts/bundle-cli.js"), join(target, "bundle")]);
    return;
  }
  const modules = sourceModules(folder);
  for (const module of modules) for (const ending of [".js", ".d.ts"]) copy(join("dist", module + ending));
  if (basename(dirname(folder)) === "packages") await writeJoinedModules(folder, modules, join(target, "dist"));
  const types = context.describeTypes(basename(folder));
  if (types !== undefined) {
    writeFileSync(join(target, "dist/generated/types.d.ts"), types);
    writeFileSync(join(target, "NOTICE"), descriptionsNotice());
  }
  await writeCommonJs(source, modules, target);
}

/** Listed from the sources, because tsc leaves the output of a deleted source behind. */
function sourceModules(folder: string): string[] {
  return readdirSync(join(folder, "src"), { recursive: true, encoding: "utf8" }).flatMap(
    (file) => /^(.*)(?<!\.d)\.ts$/.exec(file)?.[1] ?? [],
  );
}
