import { readFileSync } from "node:fs";
import { dirname, resolve, sep } from "node:path";
import type { Source } from "@kubewright/sources";
import { CommandError } from "../exit.js";
import { type InputObject, readObjects } from "../input/read-objects.js";
import type { ClusterFlags } from "./flags.js";

export interface Inputs {
  readonly objects: InputObject[];
  readonly faults: string[];
  /** The files with objects that lie below the folders that were named. */
  readonly nestedFiles: string[];
}

export async function readInputs(
  paths: readonly string[],
  { ignore, recursive, prune }: Partial<ClusterFlags>,
): Promise<Inputs> {
  const named = new Set(paths.map((path) => resolve(path)));
  const isNested = (file: string) => !named.has(resolve(file)) && !named.has(resolve(dirname(file)));
  const sources: Source[] = [];
  const { objects, faults } = await readObjects(paths, ignore, (source) => {
    const isWanted = recursive !== false || source.isNamed || !isNested(source.name);
    if (isWanted) sources.push(source);
    return isWanted;
  });
  const files = new Set(objects.map(({ file }) => file));
  if (prune && faults.length === 0) refuseEmpty(paths, sources, files);
  const nested = sources.filter(({ name, isNamed }) => !isNamed && files.has(name) && isNested(name));
  return { objects, faults, nestedFiles: nested.map(({ name }) => name) };
}

/** A generator that fails leaves an empty pipe, file or folder, and all that it made would be pruned. */
function refuseEmpty(paths: readonly string[], sources: readonly Source[], files: ReadonlySet<string>): void {
  const places = [...files].map((file) => resolve(file) + sep);
  const isFilled = (path: string) =>
    path === "-" ? files.has("stdin") : places.some((place) => place.startsWith(resolve(path) + sep));
  const isBlank = ({ name, isNamed }: Source) =>
    !isNamed && !files.has(name) && readFileSync(name, "utf8").trim() === "";
  const empty = paths.find((path) => !isFilled(path)) ?? sources.find(isBlank)?.name;
  if (empty === undefined) return;
  const name = empty === "-" ? "standard input" : empty;
  throw new CommandError(`no objects in ${name}; with --prune that is taken for a mistake, and nothing was changed`);
}
