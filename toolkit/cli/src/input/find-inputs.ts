import { type FindOptions, findSources, type Source } from "@kubewright/sources";
import { escapeText } from "../terminal/escape.js";
import { printError } from "../terminal/output.js";

export function warnOfRepeatedFolder(folder: string): void {
  printError(`${escapeText(folder)}: not entered, because a symbolic link leads to this folder a second time`);
}

/** The sources that a command line names. */
export function findInputs(
  paths: readonly string[],
  { ignore, manifestsOnly, download }: FindOptions = {},
): Promise<Source[]> {
  return findSources(paths, { ignore, manifestsOnly, download, onRepeatedFolder: warnOfRepeatedFolder });
}
