import { lstatSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { generatedHeader } from "@kubewright/crd/generate";
import { CommandError, describeError } from "../exit.js";
import { escapeText } from "../terminal/escape.js";

export interface Changes {
  readonly written: number;
  readonly removed: number;
}

/** The text of a file that an earlier run wrote; undefined for anything else, a link included. */
function generatedText(path: string): string | undefined {
  const text = lstatSync(path).isFile() ? readFileSync(path, "utf8") : "";
  // A checkout may have changed the line endings.
  return text.startsWith(generatedHeader.trimEnd()) ? text : undefined;
}

function exists(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}

/** Generated files that an API version no longer has, as when a kind is gone. Other API versions are left alone. */
function leftOver(wanted: ReadonlyMap<string, string>): string[] {
  const versionFolders = [...wanted.keys()].map(dirname).filter((folder) => basename(folder) !== "kinds");
  return [...new Set(versionFolders)]
    .flatMap((folder) => [folder, join(folder, "kinds")].filter(exists))
    .flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)))
    .filter((path) => path.endsWith(".ts") && !wanted.has(path) && generatedText(path) !== undefined);
}

/** Writes generated files under `out`. If any of them would replace a file of the user's, it writes none. */
export function writeGenerated(out: string, files: ReadonlyMap<string, string>): Changes {
  const wanted = new Map([...files].map(([path, text]) => [join(out, path), text]));
  try {
    const present = new Map([...wanted.keys()].filter(exists).map((path) => [path, generatedText(path)]));
    const foreign = [...present].flatMap(([path, text]) => (text === undefined ? escapeText(path) : []));
    if (foreign.length > 0) {
      throw new CommandError(
        `nothing was written, because Kubewright did not generate these files:\n${foreign.join("\n")}`,
      );
    }
    const stale = new Set(leftOver(wanted));
    const changed = [...wanted].filter(([path, text]) => present.get(path) !== text);
    for (const path of stale) rmSync(path);
    for (const [path, text] of changed) {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, text);
    }
    return { written: changed.length, removed: stale.size };
  } catch (error) {
    if (error instanceof CommandError) throw error;
    throw new CommandError(
      `cannot write to ${escapeText((error as NodeJS.ErrnoException).path ?? out)}: ${describeError(error)}`,
    );
  }
}
