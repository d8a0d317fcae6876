import type { Manifest, Position } from "@kubewright/manifests";
import { isOtherData, readSources, type Source } from "@kubewright/sources";
import { CommandError } from "../exit.js";
import { findInputs } from "./find-inputs.js";

export interface InputObject {
  readonly file: string;
  readonly manifest: Manifest;
}

export function placeOf(file: string, { line, column }: Position): string {
  return `${file}:${line}:${column}`;
}

/** All objects at once, for a command that must not act on some of them only. `faults` are documents that gave none. */
export async function readObjects(
  paths: readonly string[],
  ignore: readonly string[] | undefined,
  isWanted: (source: Source) => boolean = () => true,
): Promise<{ objects: InputObject[]; faults: string[] }> {
  if (paths.length === 0) throw new CommandError("name a file, a folder or a module, or - for standard input");
  const objects: InputObject[] = [];
  const faults: string[] = [];
  for await (const { source, entries, failure } of readSources(
    (await findInputs(paths, { ignore })).filter(isWanted),
  )) {
    if (failure !== undefined) throw new CommandError(`${source.name}: ${failure}`);
    for (const entry of entries) {
      if (isOtherData(source, entry)) continue;
      if (entry.error) faults.push(`${placeOf(source.name, entry.error)}: ${entry.error.message}`);
      else objects.push({ file: source.name, manifest: entry });
    }
  }
  if (objects.length === 0 && faults.length === 0) throw new CommandError(`no objects in ${paths.join(", ")}`);
  return { objects, faults };
}
