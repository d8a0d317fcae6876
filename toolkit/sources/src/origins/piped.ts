/** Piped output does not say where it was built, so its files are looked for below the current folder. */
import { dirname, join, resolve } from "node:path";
import type { ManifestEntry } from "@kubewright/manifests";
import { entriesOfFile, filesNamed, gitRootOf, isFile, isWithin, realPath, shownPath } from "../files.js";
import { CHART_FILE } from "../inputs/charts.js";
import type { Origin } from "../inputs/input.js";
import { KUSTOMIZATION_FILES } from "../kustomize/file-names.js";
import { KustomizeGraph } from "../kustomize/graph.js";
import { remembered, textAt } from "../values.js";
import { originInTemplate, sourceCommentOf } from "./helm.js";
import { annotatedFileOf, originInBuild, writtenIn } from "./kustomize.js";

/** The current folder may be anything, even the top of a disk. */
const DEPTH_SEARCHED = 6;
const found = new Map<string, string[]>();

function nearby(names: readonly string[]): string[] {
  const folder = process.cwd();
  return remembered(found, `${folder}\n${names}`, () => filesNamed(names, folder, DEPTH_SEARCHED));
}

export function originOfPiped(entry: ManifestEntry): Origin | undefined {
  const path = entry.object && annotatedFileOf(entry.object);
  if (entry.object && path !== undefined) return inBuild(path, entry.object);
  const source = sourceCommentOf(entry.document.text);
  return source === undefined ? undefined : originInTemplate(templateFor(source), entry);
}

/** A chart's folder need not have the chart's name. */
function templateFor(source: string): string {
  const [name, ...rest] = source.split("/");
  const charts = nearby([CHART_FILE]).filter((file) => textAt(entriesOfFile(file)[0]?.object, "name") === name);
  const [only, rival] = charts.map((file) => join(dirname(file), ...rest)).filter(isFile);
  return only !== undefined && rival === undefined ? shownPath(only) : source;
}

function inBuild(path: string, object: Record<string, unknown>): Origin | undefined {
  const graph = new KustomizeGraph();
  const boundary = realPath(gitRootOf(".") ?? ".");
  const candidates = nearby(KUSTOMIZATION_FILES).flatMap((file) => {
    const top = graph.load(realPath(file));
    const written = realPath(resolve(dirname(file), path));
    const base = isWithin(boundary, written) ? writtenIn(written, object) : undefined;
    return top && base ? { top, base } : [];
  });
  // Only a kustomization that asks for the annotations can have been the one that was built.
  const asking = candidates.filter(({ top }) => top.fields.buildMetadata);
  const tops = asking.length > 0 ? asking : candidates;
  const [first] = tops;
  if (!first || tops.some(({ base }) => base.file !== first.base.file)) return undefined;
  return originInBuild(first.base, object, [...new Set(tops.flatMap(({ top }) => graph.below(top)))]);
}
