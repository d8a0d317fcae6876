import type { Manifest, Position } from "@kubewright/manifests";
import { isEncrypted, isOtherData, readSources, type Source } from "@kubewright/sources";
import { CommandError } from "../exit.js";
import { findInputs } from "./find-inputs.js";

export interface InputObject {
  readonly file: string;
  readonly manifest: Manifest;
  /** The chart or overlay that it was rendered from. */
  readonly root?: string | undefined;
}

export function placeOf(file: string, { line, column }: Position): string {
  return `${file}:${line}:${column}`;
}

/** Why a document cannot go to a cluster as it is written, if it cannot. */
export function refusalOf({ file, manifest }: InputObject): string | undefined {
  const { object } = manifest;
  const place = placeOf(file, manifest.document);
  if (isEncrypted(object))
    return `${place}: this object is encrypted with SOPS; decrypt it first, as with sops --decrypt`;
  if (!String(object.apiVersion).startsWith("kustomize.config.k8s.io/")) return undefined;
  return `${place}: this is a kustomization; build it with -k or --render`;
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
