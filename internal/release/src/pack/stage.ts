import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { type DescribeTypes, descriptionsNotice } from "@kubewright/codegen/descriptions";
import { publishedPackages, repositoryRoot, type WorkspacePackage } from "../workspace.js";
import { publishedManifest } from "./manifest.js";

/** Fills `target` with a built package as it is published. The package's own `dist` is only read. */
export function stage({ folder, manifest }: WorkspacePackage, target: string, describeTypes: DescribeTypes): void {
  rmSync(target, { recursive: true, force: true });
  const copy = (file: string, from = folder): void => {
    if (!existsSync(join(from, file))) {
      throw new Error(`${manifest.name} has no ${file}${file.startsWith("dist") ? ": run `pnpm build` first" : ""}`);
    }
    cpSync(join(from, file), join(target, file));
  };

  if (manifest.bin) {
    execFileSync(process.execPath, [join(repositoryRoot, "scripts/bundle-cli.js"), join(target, "bundle")]);
  } else {
    for (const file of builtFiles(folder)) copy(file);
  }
  copy("README.md");
  copy("LICENSE", repositoryRoot);
  if (existsSync(join(folder, "CHANGELOG.md"))) copy("CHANGELOG.md");
  const published = publishedManifest(manifest, publishedPackages());
  writeFileSync(join(target, "package.json"), `${JSON.stringify(published, undefined, 2)}\n`);

  const types = describeTypes(basename(folder));
  if (types === undefined) return;
  writeFileSync(join(target, "dist/generated/types.d.ts"), types);
  writeFileSync(join(target, "NOTICE"), descriptionsNotice());
}

/** Listed from the sources, because tsc leaves the output of a deleted source behind. */
function builtFiles(folder: string): string[] {
  return readdirSync(join(folder, "src"), { recursive: true, encoding: "utf8" })
    .filter((file) => /(?<!\.d)\.[cm]?ts$/.test(file))
    .flatMap((file) => ["$1js", "d.$1ts"].map((ending) => join("dist", file.replace(/([cm]?)ts$/, ending))));
}
