import { createReadStream, type Dirent, readdirSync, realpathSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { CommandError } from "../exit.js";
import { escapeText } from "../terminal/escape.js";
import { printError } from "../terminal/output.js";
import type { Input } from "./input.js";
import { MODULE_FILE, moduleInput } from "./module-input.js";
import { failedInput, fileInput, pipeInput } from "./sources.js";

const MANIFEST_FILE = /\.(?:ya?ml|json)$/i;
const FOLDERS_NEVER_ENTERED = new Set([".git", "node_modules"]);

export interface FindOptions {
  /** Globs for paths to leave out. */
  readonly ignore?: readonly string[] | undefined;
  /** Treats a named file as one found in a folder, where other data is passed over. */
  readonly manifestsOnly?: boolean | undefined;
}

type PathTest = (path: string) => boolean;

/** The inputs for a command line's files, folders and `-`, in order. A path that is missing fails only when it is read. */
export async function findInputs(
  paths: readonly string[],
  { ignore = [], manifestsOnly }: FindOptions = {},
): Promise<Input[]> {
  if (paths.filter((path) => path === "-").length > 1) throw new CommandError("- can be given only once");
  const isIgnored = await matcherFor(ignore);
  return paths.flatMap((path) => {
    if (path === "-") return pipeInput("stdin", () => process.stdin);
    if (isIgnored(path)) return [];
    try {
      const stats = statSync(path);
      if (stats.isDirectory()) return inFolder(path, isIgnored, new Set());
      // A module is code, so it runs only when it is named here, and never when it lies in a folder.
      if (MODULE_FILE.test(path)) return moduleInput(path);
      return stats.isFile() ? fileInput(path, !manifestsOnly) : pipeInput(path, () => createReadStream(path));
    } catch (error) {
      return failedInput(path, error);
    }
  });
}

/** A glob matches at any depth, and one that matches a folder matches all that is in it. */
async function matcherFor(globs: readonly string[]): Promise<PathTest> {
  if (globs.length === 0) return () => false;
  const { default: picomatch } = await import("picomatch");
  const relative = (path: string) => path.replace(/^(?:\.{0,2}\/)+|\/+$/g, "");
  const matches = picomatch(
    globs.flatMap((glob) => [`**/${relative(glob)}`, `**/${relative(glob)}/**`]),
    { dot: true },
  );
  return (path) => matches(relative(path.replaceAll(sep, "/")));
}

function inFolder(folder: string, isIgnored: PathTest, visited: Set<string>): Input[] {
  const realPath = realpathSync.native(folder);
  if (visited.has(realPath)) {
    printError(`${escapeText(folder)}: not entered, because a symbolic link leads to this folder a second time`);
    return [];
  }
  visited.add(realPath);
  const entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  return entries.flatMap((entry) => {
    const path = join(folder, entry.name);
    if (FOLDERS_NEVER_ENTERED.has(entry.name) || isIgnored(path)) return [];
    try {
      const target = followed(entry, path);
      if (target.isDirectory()) return inFolder(path, isIgnored, visited);
      return target.isFile() && MANIFEST_FILE.test(entry.name) ? fileInput(path, false) : [];
    } catch (error) {
      return failedInput(path, error);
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
