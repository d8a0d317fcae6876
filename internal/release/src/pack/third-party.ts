import { cpSync, existsSync, realpathSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { publishedPackages, readManifest } from "../workspace.js";
import { packFolders } from "./tarballs.js";

function dependencyFolders(folder: string): string[] {
  const { dependencies = {}, bin, name: own } = readManifest(folder);
  const isOurBundle = own.startsWith("@kubewright/") && bin;
  const names = Object.keys(isOurBundle ? {} : dependencies).filter((name) => !name.startsWith("@kubewright/"));
  return names.map((name) => {
    const candidates = createRequire(join(folder, "package.json")).resolve.paths(`${name}/`) ?? [];
    return realpathSync(candidates.map((path) => join(path, name)).find(existsSync) ?? name);
  });
}

/** Packs what the packages of the workspace in `root` need from other projects, as it is installed there. */
export async function packThirdParty(root: string, destination: string, more: readonly string[] = []): Promise<void> {
  const folders = new Set([...more, ...publishedPackages(root).flatMap(({ folder }) => dependencyFolders(folder))]);
  for (const folder of folders) for (const needed of dependencyFolders(folder)) folders.add(needed);
  const copies = [...folders].map((folder, index) => {
    const copy = join(destination, "staged", String(index));
    cpSync(realpathSync(folder), copy, { recursive: true });
    // npm before 11 would run their `prepare`.
    writeFileSync(join(copy, "package.json"), JSON.stringify({ ...readManifest(folder), scripts: undefined }));
    return copy;
  });
  await packFolders(copies, destination);
}
