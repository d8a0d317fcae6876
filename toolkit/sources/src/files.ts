/** Questions to the file system, to which "it is not there" is an answer like any other. */
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { type ManifestEntry, parseManifests } from "@kubewright/manifests";

export const MANIFEST_FILE: RegExp = /\.(?:ya?ml|json)$/i;
export const FOLDERS_NEVER_ENTERED: ReadonlySet<string> = new Set([".git", "node_modules"]);

function orElse<T>(ask: () => T, otherwise: T): T {
  try {
    return ask();
  } catch {
    return otherwise;
  }
}

export function isFile(path: string): boolean {
  return orElse(() => statSync(path, { throwIfNoEntry: false })?.isFile() === true, false);
}

export function isFolder(path: string): boolean {
  return orElse(() => statSync(path, { throwIfNoEntry: false })?.isDirectory() === true, false);
}

/** One name for a file, by whatever link it is reached. */
export function realPath(path: string): string {
  return orElse(() => realpathSync.native(path), resolve(path));
}

/** Whether `path` is `folder` or lies in it. */
export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== ".." && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

export function namesIn(folder: string): string[] {
  return orElse(() => readdirSync(folder).sort(), []);
}

export function textOfFile(file: string): string {
  return isFile(file) ? orElse(() => readFileSync(file, "utf8"), "") : "";
}

export function entriesOfFile(file: string): ManifestEntry[] {
  return isFile(file) ? orElse(() => parseManifests(readFileSync(file)), []) : [];
}

/** A folder and those above it, up to the top of its Git repository. */
export function foldersUpFrom(start: string): string[] {
  const folder = resolve(start);
  const parent = dirname(folder);
  return parent === folder || existsSync(join(folder, ".git")) ? [folder] : [folder, ...foldersUpFrom(parent)];
}

export function gitRootOf(folder: string): string | undefined {
  return foldersUpFrom(folder).find((one) => existsSync(join(one, ".git")));
}

/** The files with one of these names in a folder and below it. Links are not followed. */
export function filesNamed(names: readonly string[], folder: string, depth: number = Infinity): string[] {
  return orElse(() => readdirSync(folder, { withFileTypes: true }), []).flatMap((entry) => {
    if (!entry.isDirectory()) return names.includes(entry.name) ? [join(folder, entry.name)] : [];
    return depth > 0 && !FOLDERS_NEVER_ENTERED.has(entry.name)
      ? filesNamed(names, join(folder, entry.name), depth - 1)
      : [];
  });
}

/** As reports show a file that the user did not name. */
export function shownPath(path: string): string {
  return relative(process.cwd(), path) || ".";
}
