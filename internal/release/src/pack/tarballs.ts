import { mkdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { loadDescribedTypes } from "@kubewright/codegen/descriptions";
import { run } from "../run.js";
import { publishedPackages } from "../workspace.js";
import { stage } from "./stage.js";

/** Paths by package name. */
export type Tarballs = Readonly<Record<string, string>>;

/** Packs every published package into `destination`, writing nothing in the workspace. */
export async function packAll(destination: string): Promise<Tarballs> {
  const describeTypes = await loadDescribedTypes();
  const staged = publishedPackages().map((each) => {
    const target = join(destination, "staged", basename(each.folder));
    stage(each, target, describeTypes);
    return target;
  });
  await run("npm", ["pack", "--silent", ...staged], { cwd: destination });
  return Object.fromEntries(
    publishedPackages().map(({ manifest: { name, version } }) => [
      name,
      join(destination, `${name.slice(1).replace("/", "-")}-${version}.tgz`),
    ]),
  );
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
