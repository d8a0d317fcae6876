/** What the files of a run say about each other. Nothing is read until it is needed. */
import { basename, dirname, resolve } from "node:path";
import type { Fields } from "@kubewright/core-utils/rules";
import { foldersUpFrom, gitRootOf, isFolder, isWithin, realPath } from "../files.js";
import { isFluxKustomization } from "../flux/kustomizations.js";
import { hasPostBuild, ownVariables, type Variables } from "../flux/substitute.js";
import { KUSTOMIZATION_FILES, kustomizationFileIn } from "../kustomize/file-names.js";
import type { Kustomization } from "../kustomize/kustomization.js";
import type { Kustomized } from "../kustomize/kustomized.js";
import { type Found, type Source, searchAll } from "../source.js";
import { Charts } from "./charts.js";

export class Repository {
  readonly charts: Charts = new Charts();
  /** Undefined when there is no kustomization in or above the paths. */
  kustomized: Kustomized | undefined;
  #flux: Promise<Found[]> | undefined;
  #fluxInGraph = new Map<Kustomization, Fields>();

  private constructor(
    private readonly folders: readonly string[],
    readonly sources: readonly Source[],
  ) {}

  static async of(paths: readonly string[], sources: readonly Source[]): Promise<Repository> {
    const folders = paths.flatMap((path) => (path === "-" ? [] : resolve(isFolder(path) ? path : dirname(path))));
    const repository = new Repository([...new Set(folders)], sources);
    const above = new Set(repository.folders.flatMap(foldersUpFrom));
    const files = [
      ...repository.kustomizationFiles(),
      ...[...above].flatMap((folder) => kustomizationFileIn(folder) ?? []),
    ];
    if (files.length === 0) return repository;

    const { addFlux, loadGraph } = await import("../kustomize/load-graph.js");
    const graph = loadGraph(files);
    const inFiles = await fluxKustomizationsIn(sources.filter(({ isFile }) => isFile));
    repository.#fluxInGraph = addFlux(graph, inFiles, (file) => repository.boundaryOf(file));
    repository.kustomized = new (await import("../kustomize/kustomized.js")).Kustomized(graph);
    return repository;
  }

  /** Those among the sources. */
  kustomizationFiles(): string[] {
    return this.sources.flatMap(({ name, isFile }) =>
      isFile && KUSTOMIZATION_FILES.includes(basename(name)) && !this.charts.owns(name) ? name : [],
    );
  }

  /** The folder that a file's references may not leave: its Git repository, or else the widest that the user is in or named. */
  boundaryOf(file: string): string {
    const around = [process.cwd(), ...this.folders].map(realPath).filter((folder) => isWithin(folder, file));
    return gitRootOf(dirname(file)) ?? around.sort((a, b) => a.length - b.length)[0] ?? dirname(file);
  }

  /** The values that Flux is sure to give a file's variables. Undefined if no input has a `postBuild`. */
  async variablesFor(source: Source): Promise<Variables | undefined> {
    this.#flux ??= fluxKustomizationsIn(this.sources);
    if (!(await this.#flux).some(({ manifest }) => hasPostBuild(manifest.object))) return undefined;
    return this.knownVariablesFor(source) ?? { values: new Map(), isComplete: false };
  }

  /** Like `variablesFor`, but only for a file that such a Kustomization is known to apply, and without a search. */
  knownVariablesFor(source: Source): Variables | undefined {
    if (!source.isFile || this.#fluxInGraph.size === 0) return undefined;
    const appliers = this.kustomized?.graph.above(realPath(source.name)) ?? [];
    const objects = appliers.map((one) => this.#fluxInGraph.get(one) ?? {}).filter(hasPostBuild);
    const [first, ...others] = objects.map((object) => new Map(ownVariables(object)));
    const agreed = [...(first ?? [])].filter(([name, value]) => others.every((other) => other.get(name) === value));
    return first && { values: new Map(agreed), isComplete: false };
  }
}

async function fluxKustomizationsIn(sources: readonly Source[]): Promise<Found[]> {
  return (await searchAll(sources, "toolkit.fluxcd.io")).filter(({ manifest }) => isFluxKustomization(manifest.object));
}
