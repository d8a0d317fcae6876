import { dirname } from "node:path";
import { groupOf, type Path } from "@kubewright/core-utils";
import type { Fields } from "@kubewright/core-utils/rules";
import { type Manifest, parseManifests } from "@kubewright/manifests";
import { entriesOfFile } from "../files.js";
import { isManifest } from "../source.js";
import { textAt, textsAt } from "../values.js";
import { type Patch, patchesOf } from "./patches.js";
import { inUsualSpelling, isInline, type Reference, referencesOf } from "./references.js";

/** An object in a file. */
export interface Written {
  readonly file: string;
  readonly manifest: Manifest;
}

/** Fields that say how to build, and where they are written. */
export interface Instructions extends Written {
  readonly fields: Fields;
  /** The path of `fields` in the manifest. */
  readonly at: Path;
  readonly references: readonly Reference[];
}

/** A kustomization file, or the part of a Flux or Argo CD object that amounts to one. */
export class Kustomization {
  /** Its own fields, then those of the built-in plugins that it names. */
  readonly instructions: readonly Instructions[];
  readonly references: readonly Reference[];
  #patches: readonly Patch[] | undefined;

  constructor(
    readonly written: Written,
    readonly folder: string,
    readonly fields: Fields,
    at: Path = [],
  ) {
    const own = { ...written, fields, at, references: referencesOf(fields, folder) };
    const plugins = pluginsOf(own).map((plugin) => {
      const { object } = plugin.manifest;
      return { ...plugin, fields: object, at: [], references: referencesOf(object, folder) };
    });
    this.instructions = [own, ...plugins];
    this.references = this.instructions.flatMap(({ references }) => references);
  }

  /** Undefined if the file is broken, or holds something else under this name. */
  static read(file: string): Kustomization | undefined {
    const [manifest] = entriesOfFile(file);
    if (!manifest || manifest.error) return undefined;
    const apiVersion = textAt(manifest.object, "apiVersion");
    if (apiVersion !== undefined && groupOf(apiVersion) !== "kustomize.config.k8s.io") return undefined;
    return new Kustomization({ file, manifest }, dirname(file), inUsualSpelling(manifest.object));
  }

  get isComponent(): boolean {
    return this.fields.kind === "Component";
  }

  /** In the order in which they are applied. */
  get patches(): readonly Patch[] {
    this.#patches ??= this.instructions.flatMap(patchesOf);
    return this.#patches;
  }
}

function pluginsOf({ file, fields, references }: Instructions): Written[] {
  const inline = [...textsAt(fields, "transformers"), ...textsAt(fields, "generators")].filter(isInline);
  return [
    ...inline.map((text) => ({ file, entries: parseManifests(text) })),
    ...references.flatMap(({ use, file }) => (use === "plugin" ? { file, entries: entriesOfFile(file) } : [])),
  ].flatMap(({ file, entries }) =>
    entries
      .filter(isManifest)
      .flatMap((manifest) => (manifest.object.apiVersion === "builtin" ? { file, manifest } : [])),
  );
}
