import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** File contents by path from the repository's root. */
export type Files = Map<string, string>;

/** The files below `folder`, as paths from it; none if it is missing. */
export function filesIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll("\\", "/"))
    .sort();
}

export function readIfPresent(path: string): string | undefined {
  return existsSync(path) ? readFileSync(path, "utf8") : undefined;
}

/** Paths that differ from `files`, with those in a generated folder that should not be there. */
export function stalePaths(root: string, files: Files): string[] {
  const folders = new Set([...files.keys()].flatMap((path) => /^.*\/src\/generated/.exec(path) ?? []));
  const present = [...folders].flatMap((folder) => filesIn(join(root, folder)).map((path) => `${folder}/${path}`));
  return [...new Set([...files.keys(), ...present])].filter(
    (path) => readIfPresent(join(root, path)) !== files.get(path),
  );
}

export function update(root: string, files: Files, paths: readonly string[]): void {
  for (const path of paths) {
    const text = files.get(path);
    mkdirSync(dirname(join(root, path)), { recursive: true });
    if (text === undefined) rmSync(join(root, path));
    else writeFileSync(join(root, path), text);
  }
}
