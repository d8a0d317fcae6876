import { type FindOptions, findSources, type Source } from "@kubewright/sources";
import { escapeText } from "../terminal/escape.js";
import { printError } from "../terminal/output.js";

/** The sources that a command line names. */
export function findInputs(paths: readonly string[], { ignore, manifestsOnly }: FindOptions = {}): Promise<Source[]> {
  const onRepeatedFolder = (folder: string): void =>
    printError(`${escapeText(folder)}: not entered, because a symbolic link leads to this folder a second time`);
  return findSources(paths, { ignore, manifestsOnly, onRepeatedFolder });
}
