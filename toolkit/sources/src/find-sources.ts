import { createReadStream, type Dirent, readdirSync, realpathSync, statSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { SourceError } from "./errors.js";
import { FOLDERS_NEVER_ENTERED, MANIFEST_FILE } from "./files.js";
import { MODULE_FILE, moduleSource } from "./module-source.js";
import type { Source } from "./source.js";
import { downloadSource, failedSource, fileSource, pipeSource } from "./text-sources.js";

export interface FindOptions {
  /** Globs for paths to leave out. */
  readonly ignore?: readonly string[] | undefined;
  /** Treats a named file as one found in a folder, where other data is passed over. */
  readonly manifestsOnly?: boolean | undefined;
  /** Told of a folder that is not entered, because a symbolic link leads to it a second time. */
  readonly onRepeatedFolder?: ((path: string) => void) | undefined;
  /** Gives the content at an HTTP URL, or nothing if there is none. Without it, a URL is a path like any other. */
  readonly download?: ((url: string) => Promise<Uint8Array | undefined>) | undefined;
}

type PathTest = (path: string) => boolean;

interface Search extends Pick<FindOptions, "onRepeatedFolder"> {
  readonly root: string;
  readonly isIgnored: PathTest;
  readonly visited: Set<string>;
}

/** The sources for files, folders, modules and `-`, in order. A path that is missing fails only when it is read. */
export async function findSources(
  paths: readonly string[],
  { ignore = [], manifestsOnly, onRepeatedFolder, download }: FindOptions = {},
): Promise<Source[]> {
  if (paths.filter((path) => path === "-").length > 1) throw new SourceError("- can be given only once");
  const isIgnored = await matcherFor(ignore);
  return paths.flatMap((path) => {
    if (path === "-") return pipeSource("stdin", () => process.stdin);
    if (download && /^https?:\/\//i.test(path)) return downloadSource(path, download);
    if (isIgnored(path)) return [];
    try {
      const stats = statSync(path);
      if (stats.isDirectory()) return inFolder(path, { root: path, isIgnored, onRepeatedFolder, visited: new Set() });
      // A module is code, so it runs only when it is named here, and never when it lies in a folder.
      if (MODULE_FILE.test(path)) return moduleSource(path);
      return stats.isFile() ? fileSource(path, !manifestsOnly) : pipeSource(path, () => createReadStream(path));
    } catch (error) {
      return failedSource(path, error);
    }
  });
}

/** A glob matches at any depth, and one that matches a folder matches all that is in it. */
async function matcherFor(globs: readonly string[]): Promise<PathTest> {
  if (globs.length === 0) return () => false;
  const { default: picomatch } = await import("picomatch");
  const bare = (path: string) => path.replace(/^(?:\.{0,2}\/)+|\/+$/g, "");
  const matches = picomatch(
    globs.flatMap((glob) => [`**/${bare(glob)}`, `**/${bare(glob)}/**`]),
    { dot: true },
  );
  return (path) => matches(bare(path.replaceAll(sep, "/")));
}

function inFolder(folder: string, search: Search): Source[] {
  const { root, isIgnored, visited, onRepeatedFolder } = search;
  const realPath = realpathSync.native(folder);
  if (visited.has(realPath)) {
    onRepeatedFolder?.(folder);
    return [];
  }
  visited.add(realPath);
  const entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  return entries.flatMap((entry) => {
    const path = join(folder, entry.name);
    if (FOLDERS_NEVER_ENTERED.has(entry.name) || isIgnored(path)) return [];
    try {
      const target = followed(entry, path);
      if (target.isDirectory()) return inFolder(path, search);
      return target.isFile() && MANIFEST_FILE.test(entry.name) ? fileSource(path, false, relative(root, path)) : [];
    } catch (error) {
      return failedSource(path, error);
    }
  });
}

/** What a link leads to. A broken one matters only if it is named like a manifest. */
function followed(entry: Dirent, path: string): Pick<Dirent, "isDirectory" | "isFile"> {
  try {
    return entry.isSymbolicLink() ? statSync(path) : entry;
  } catch (error) {
    if (MANIFEST_FILE.test(entry.name)) throw error;
    return entry;
  }
}
