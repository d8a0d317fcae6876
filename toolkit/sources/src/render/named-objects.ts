import { isDeepStrictEqual } from "node:util";
import type { Fields } from "@kubewright/core-utils/rules";
import type { ManifestEntry } from "@kubewright/manifests";
import { entriesOfFile, textOfFile } from "../files.js";
import type { Source } from "../source.js";
import { nameOf, remembered } from "../values.js";

/** Finds the ConfigMaps, Secrets and Flux sources that a declaration names. */
export class NamedObjects {
  private readonly byKind = new Map<string, ManifestEntry[]>();

  constructor(private readonly sources: readonly Source[]) {}

  /** Of several that differ, as one for each cluster would, none is taken. */
  find(kind: string, name: string, renderedWith: readonly ManifestEntry[]): Fields | undefined {
    if (kind === "" || name === "") return undefined;
    const among = (entries: readonly ManifestEntry[]) =>
      entries.flatMap(({ object }) => (object?.kind === kind && nameOf(object) === name ? [object] : []));
    const near = among(renderedWith);
    const [first, ...others] = near.length > 0 ? near : among(this.inFiles(kind));
    return others.every((other) => isDeepStrictEqual(other, first)) ? first : undefined;
  }

  private inFiles(kind: string): ManifestEntry[] {
    return remembered(this.byKind, kind, () =>
      this.sources.flatMap(({ name, isFile }) =>
        isFile && textOfFile(name).includes(kind)
          ? entriesOfFile(name).filter(({ object }) => object?.kind === kind)
          : [],
      ),
    );
  }
}
