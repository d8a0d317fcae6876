import { readFileSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import type { Cluster } from "@kubewright/client";
import { isOtherData, readSources, type Source } from "@kubewright/sources";
import { CommandError } from "../exit.js";
import { refuseRenderFlags } from "../input/open-inputs.js";
import { type InputObject, readObjects, refusalOf } from "../input/read-objects.js";
import type { ClusterFlags } from "./flags.js";

export interface Inputs {
  readonly objects: InputObject[];
  readonly faults: string[];
  /** The files with objects that lie below the folders that were named. */
  readonly nestedFiles: string[];
}

export async function readInputs(
  paths: readonly string[],
  flags: Partial<ClusterFlags>,
  connect: () => Promise<Cluster>,
): Promise<Inputs> {
  const { ignore, recursive, prune, render, kustomize = [] } = flags;
  refuseRenderFlags(flags, render);
  const named = new Set(paths.map((path) => resolve(path)));
  const isNested = (file: string) => !named.has(resolve(file)) && !named.has(resolve(dirname(file)));
  const sources: Source[] = [];
  const select = (source: Source): boolean => {
    const isWanted = recursive !== false || source.isNamed || !isNested(source.name);
    if (isWanted) sources.push(source);
    return isWanted;
  };
  const { objects, faults } =
    render || kustomize.length > 0
      ? await (await import("../input/rendered-objects.js")).renderedObjects(paths, flags, select, connect)
      : await readObjects(paths, ignore, select);
  // Only `delete` has this flag, and it needs no more of an object than its name.
  const isDeleting = flags.cascade !== undefined;
  if (!isDeleting) faults.push(...objects.flatMap((object) => refusalOf(object) ?? []));
  const files = new Set(objects.map(({ file, root }) => root ?? file));
  if (prune && faults.length === 0) await refuseDoubtful([...paths, ...kustomize], sources, files);
  const nested = sources.filter(({ name, isNamed }) => !isNamed && files.has(name) && isNested(name));
  return { objects, faults, nestedFiles: nested.map(({ name }) => name) };
}

/** A generator that fails leaves an empty pipe, file or folder, or a file with its error. All that it made would be pruned. */
async function refuseDoubtful(
  paths: readonly string[],
  sources: readonly Source[],
  files: ReadonlySet<string>,
): Promise<void> {
  const refusal = (what: string) =>
    new CommandError(`${what}; with --prune that is taken for a mistake, and nothing was changed`);
  const places = [...files].map((file) => join(resolve(file), sep));
  const isFilled = (path: string) =>
    path === "-" ? files.has("stdin") : places.some((place) => place.startsWith(join(resolve(path), sep)));
  const found = sources.filter(({ isNamed }) => !isNamed);
  const isBlank = ({ name }: Source) => !files.has(name) && readFileSync(name, "utf8").trim() === "";
  const isBarren = ({ name, root }: Source) => root !== undefined && !files.has(name);
  const empty = paths.find((path) => !isFilled(path)) ?? (found.find(isBlank) ?? sources.find(isBarren))?.name;
  if (empty !== undefined) throw refusal(`no objects in ${empty === "-" ? "standard input" : empty}`);
  for await (const { source, entries } of readSources(found)) {
    if ([...entries].some((entry) => isOtherData(source, entry))) {
      throw refusal(`${source.name} holds something that is no manifest, and --ignore does not leave it out`);
    }
  }
}
