import { dirname, join } from "node:path";
import type { Fields } from "@kubewright/core-utils/rules";
import { foldersUpFrom, isFolder, isWithin, MANIFEST_FILE, namesIn, realPath } from "../files.js";
import { kustomizationFileIn } from "../kustomize/file-names.js";
import { fieldsAt, isOfKind, textAt } from "../values.js";

export function isFluxKustomization(object: unknown): boolean {
  return isOfKind(object, "kustomize.toolkit.fluxcd.io", "Kustomization");
}

/**
 * The folder that a path from the top of a repository leads to. A copy may have no `.git`, and may lie within another
 * repository, so each folder above the declaring file is tried for the top, as far as `boundary`.
 */
export function folderInRepository(path: string, declaredIn: string, boundary: string): string | undefined {
  const tops = foldersUpFrom(dirname(declaredIn)).filter((top) => isWithin(boundary, top));
  const folders = tops.reverse().map((top) => realPath(join(top, path)));
  return folders.find((folder) => isWithin(boundary, folder) && isFolder(folder));
}

/** The folder that a Flux Kustomization applies, if that is in this repository. */
export function folderOfFlux(object: Fields, declaredIn: string, boundary: string): string | undefined {
  const path = textAt(object, "spec", "path") ?? ".";
  // Every repository has a top, so only the source that `flux bootstrap` makes is taken for this one.
  const isElsewhere = /^[./]*$/.test(path) && textAt(object, "spec", "sourceRef", "name") !== "flux-system";
  return isElsewhere ? undefined : folderInRepository(path, declaredIn, boundary);
}

/** What Flux builds in a folder: its kustomization, or else all YAML below it. */
export function resourcesOfFlux(folder: string, seen: Set<string> = new Set()): string[] {
  if (kustomizationFileIn(folder)) return [folder];
  if (seen.has(realPath(folder))) return [];
  seen.add(realPath(folder));
  return namesIn(folder).flatMap((name) => {
    const path = join(folder, name);
    // Flux leaves the files of Git, of CI and of SOPS out of a source.
    if (/^\.(?:git|sops\.yaml$|flux\.yaml$)/.test(name)) return [];
    if (isFolder(path)) return resourcesOfFlux(path, seen);
    return MANIFEST_FILE.test(name) && !name.endsWith(".json") ? [path] : [];
  });
}

/** The kustomization that a Flux Kustomization amounts to. */
export function fieldsOfFlux(object: Fields, folder: string): Fields {
  const { targetNamespace, namePrefix, nameSuffix, patches, images, components } = fieldsAt(object, "spec");
  const { labels, annotations } = fieldsAt(object, "spec", "commonMetadata");
  return {
    resources: resourcesOfFlux(folder),
    namespace: targetNamespace,
    namePrefix,
    nameSuffix,
    patches,
    images,
    components,
    labels: labels ? [{ pairs: labels }] : undefined,
    // Unlike `commonAnnotations`, these stay out of Pod templates.
    transformers: annotations ? [JSON.stringify(annotator(annotations))] : undefined,
  };
}

function annotator(annotations: unknown): Fields {
  const fieldSpecs = [{ path: "metadata/annotations", create: true }];
  return { apiVersion: "builtin", kind: "AnnotationsTransformer", metadata: { name: "flux" }, annotations, fieldSpecs };
}
