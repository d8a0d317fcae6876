import type { Manifest, ManifestEntry } from "@kubewright/manifests";

/** Somewhere that objects come from. */
export interface Source {
  /** What reports call it. */
  readonly name: string;
  /** Its path below the folder that it was found in; the last part of its name otherwise. */
  readonly relativePath: string;
  /** Named by the user, rather than found in a folder. */
  readonly isNamed: boolean;
  /** Its objects in order, a batch at a time. Throws if it cannot be read. */
  read(): AsyncIterable<Iterable<ManifestEntry>>;
  /** Its CustomResourceDefinitions, wherever they stand. May be called before, during or after `read`. */
  definitions(): Promise<Manifest[]>;
}

export function isDefinition(entry: ManifestEntry): entry is Manifest {
  return entry.object?.kind === "CustomResourceDefinition" && entry.object.apiVersion === "apiextensions.k8s.io/v1";
}

/** The CustomResourceDefinitions of all sources. One that cannot be read gives none; `read` is what reports that. */
export async function definitionsAmong(sources: readonly Source[]): Promise<Manifest[]> {
  const definitions: Manifest[][] = [];
  for (const source of sources) definitions.push(await source.definitions().catch(() => []));
  return definitions.flat();
}
