import type { Manifest, ManifestEntry, SourceDocument } from "@kubewright/manifests";

/** What rendering starts from. */
export interface Root {
  readonly type: "chart" | "kustomization" | "flux-kustomization" | "helm-release" | "argo-application";
  /** What reports call it: its folder, or the object that declares it. */
  readonly name: string;
  /** The folder that is rendered, or a packed chart. */
  readonly path: string;
  /** The file that declares it, unless it stands by itself. */
  readonly declaredIn?: string | undefined;
  /** The root whose output held that declaration. */
  readonly parent?: Root | undefined;
  /** Where its declaration puts objects that name no namespace. */
  readonly namespace?: string | undefined;
  /** Whether its declaration has that namespace made. */
  readonly createsNamespace?: boolean | undefined;
  /** The cluster that its declaration names, unless that is the one which holds the declaration. */
  readonly destination?: string | undefined;
  /** Other roots with the same output, which is rendered only for this one. */
  readonly twins?: readonly Root[] | undefined;
}

/** The words that inputs are searched for. A pipe keeps the documents that hold one. */
export const SEARCH_WORDS = ["CustomResourceDefinition", "toolkit.fluxcd.io", "argoproj.io"] as const;
export type SearchWord = (typeof SEARCH_WORDS)[number];

/** Somewhere that objects come from. */
export interface Source {
  /** What reports call it. */
  readonly name: string;
  /** Its path below the folder that it was found in; the last part of its name otherwise. */
  readonly relativePath: string;
  /** Named by the user, rather than found in a folder. */
  readonly isNamed: boolean;
  /** Whether `name` is the path of a regular file of YAML or JSON. */
  readonly isFile?: boolean;
  /** Set when its objects are the output of Helm or Kustomize. */
  readonly root?: Root;
  /** Its objects in order, a batch at a time. Throws if it cannot be read. */
  read(): AsyncIterable<Iterable<ManifestEntry>>;
  /** In place of `read`, where the source is text: its documents, not yet parsed. */
  documents?(): AsyncIterable<readonly SourceDocument[]>;
  /** Its objects whose text may hold the word, wherever they stand. May be called before, during or after `read`. */
  search(word: SearchWord): Promise<Manifest[]>;
}

/** Whether a document may hold a word. The items of a typed List may have their kind from its frame. */
export function mentions({ text, frame }: SourceDocument, word: string): boolean {
  return text.includes(word) || (frame?.before.includes(word) ?? false);
}

/** Whether the entry is a CustomResourceDefinition. */
export function isDefinition(entry: ManifestEntry): entry is Manifest {
  return entry.object?.kind === "CustomResourceDefinition" && entry.object.apiVersion === "apiextensions.k8s.io/v1";
}

export function isManifest(entry: ManifestEntry): entry is Manifest {
  return entry.error === undefined;
}

export interface Found {
  readonly source: Source;
  readonly manifest: Manifest;
}

/** Searches all sources. One that cannot be read gives nothing; `read` is what reports that. */
export async function searchAll(sources: readonly Source[], word: SearchWord): Promise<Found[]> {
  const found: Found[] = [];
  for (const source of sources) {
    for (const manifest of await source.search(word).catch(() => [])) found.push({ source, manifest });
  }
  return found;
}

/** The CustomResourceDefinitions of all sources. */
export async function definitionsAmong(sources: readonly Source[]): Promise<Manifest[]> {
  return (await searchAll(sources, "CustomResourceDefinition")).map(({ manifest }) => manifest).filter(isDefinition);
}
