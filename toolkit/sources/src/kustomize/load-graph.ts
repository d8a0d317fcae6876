import { basename, dirname, join } from "node:path";
import type { Fields } from "@kubewright/core-utils/rules";
import { filesNamed, gitRootOf, realPath } from "../files.js";
import { fieldsOfFlux, folderOfFlux } from "../flux/kustomizations.js";
import type { Found } from "../source.js";
import { listAt } from "../values.js";
import { KUSTOMIZATION_FILES } from "./file-names.js";
import { KustomizeGraph } from "./graph.js";
import { Kustomization } from "./kustomization.js";

/** A folder may be a link, but a kustomization that is one still reads its files from where it stands. */
export function realKustomizationPath(file: string): string {
  return join(realPath(dirname(file)), basename(file));
}

/** The graph of these kustomization files, and of all others in their Git repositories, which may build on them. */
export function loadGraph(files: readonly string[]): KustomizeGraph {
  const graph = new KustomizeGraph();
  const roots = new Set(files.flatMap((file) => gitRootOf(dirname(file)) ?? []));
  const others = [...roots].flatMap((root) => filesNamed(KUSTOMIZATION_FILES, root));
  for (const file of [...files, ...others]) graph.load(realKustomizationPath(file));
  return graph;
}

/** Adds the Flux Kustomizations whose folders are at hand, and gives the object of each. */
export function addFlux(
  graph: KustomizeGraph,
  found: readonly Found[],
  boundaryOf: (file: string) => string,
): Map<Kustomization, Fields> {
  const local = found.flatMap(({ source, manifest }) => {
    const file = realPath(source.name);
    const folder = folderOfFlux(manifest.object, file, boundaryOf(file));
    return folder ? new Kustomization({ file, manifest }, folder, fieldsOfFlux(manifest.object, folder), ["spec"]) : [];
  });
  // One Kustomization often hands patches on to the others, by patching theirs.
  const handedOn = local.flatMap(({ patches }) => patches).flatMap(({ value }) => listAt(value, "spec", "patches"));
  const added = new Map<Kustomization, Fields>();
  for (const { written, folder, fields } of local) {
    const patches = [...listAt(fields, "patches"), ...handedOn];
    const kustomization = new Kustomization(written, folder, { ...fields, patches }, ["spec"]);
    graph.add(kustomization);
    added.set(kustomization, written.manifest.object);
  }
  return added;
}
