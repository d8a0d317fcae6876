import { mkdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { loadDescribedTypes } from "@kubewright/codegen/descriptions";
import { run } from "../run.js";
import { publishedPackages, readManifest, type WorkspacePackage } from "../workspace.js";
import { stage } from "./stage.js";

/** Paths by package name. */
export type Tarballs = Readonly<Record<string, string>>;

/** Packs each folder, as it is, into `destination`. */
export async function packFolders(folders: readonly string[], destination: string): Promise<Tarballs> {
  await run("npm", ["pack", "--silent", "--ignore-scripts", ...folders], { cwd: destination });
  return Object.fromEntries(
    folders
      .map(readManifest)
      .map(({ name, version }) => [
        name,
        join(destination, `${name.replace("@", "").replace("/", "-")}-${version}.tgz`),
      ]),
  );
}

/** Packs every published package into `destination`, from its folder in `staged` there. The workspace is only read. */
export async function packAll(
  destination: string,
  workspace: readonly WorkspacePackage[] = publishedPackages(),
): Promise<Tarballs> {
  const describeTypes = await loadDescribedTypes();
  const targetOf = ({ folder }: WorkspacePackage): string => join(destination, "staged", basename(folder));
  for (const each of workspace) await stage(each, targetOf(each), { workspace, describeTypes });
  return packFolders(workspace.map(targetOf), destination);
}

/** Makes a project in `folder` and installs its dependencies with npm. Ours, direct or not, come from the tarballs. */
export async function installTarballs(
  folder: string,
  tarballs: Tarballs,
  dependencies: Readonly<Record<string, string>>,
): Promise<void> {
  const overrides = Object.fromEntries(Object.entries(tarballs).map(([name, path]) => [name, `file:${path}`]));
  const direct = Object.entries(dependencies).map(([name, range]) => [name, overrides[name] ?? range]);
  const manifest = { private: true, type: "module", dependencies: Object.fromEntries(direct), overrides };
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), JSON.stringify(manifest));
  await run("npm", ["install", "--no-audit", "--no-fund", "--prefer-offline", "--ignore-scripts"], { cwd: folder });
}
