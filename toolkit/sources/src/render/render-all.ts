import { dirname, join } from "node:path";
import { SourceError } from "../errors.js";
import { realPath, shownPath } from "../files.js";
import type { Repository } from "../inputs/repository.js";
import { KustomizeGraph } from "../kustomize/graph.js";
import { isManifest, type Source, searchAll } from "../source.js";
import type { Job } from "./job.js";
import type { Rendering, RenderOptions } from "./options.js";
import { type Done, type Planned, Renderer } from "./renderer.js";
import { kustomizationJob, topCharts, topOverlays } from "./roots.js";

function standingAlone(job: Job): Omit<Planned, "file"> {
  const path = shownPath(job.path);
  return { tasks: [{ job, root: { type: job.type, name: path, path } }], unrendered: [] };
}

function claimsOf({ tasks }: Omit<Planned, "file">): string[] {
  return tasks.flatMap(({ job }) => job.claims);
}

/** Whether a file is one of some paths, or lies in one. */
function isAmong(paths: ReadonlySet<string>, file: string): boolean {
  return paths.has(file) || (dirname(file) !== file && isAmong(paths, dirname(file)));
}

async function declaredInFiles(repository: Repository, renderer: Renderer): Promise<Planned[]> {
  const files = repository.sources.filter(({ name, isFile }) => {
    const role = isFile ? repository.kustomized?.roleOf(realPath(name)) : "data";
    return (role ?? "resource") === "resource" && !repository.charts.owns(name);
  });
  const found = [...(await searchAll(files, "toolkit.fluxcd.io")), ...(await searchAll(files, "argoproj.io"))];
  return found.flatMap(
    ({ source, manifest }) => renderer.plan(manifest.object, () => ({ file: realPath(source.name), manifest })) ?? [],
  );
}

/**
 * Goes from the top down, since what declares a root may itself be patched on its way to the cluster. A declaration
 * is taken from its file only if no root has rendered that file, and a folder that one names is no root by itself.
 */
async function renderRoots(repository: Repository, renderer: Renderer, tops: readonly Job[]): Promise<void> {
  let waiting = await declaredInFiles(repository, renderer);
  const claimed = new Set(waiting.flatMap(claimsOf));
  const claimedFolders = new Set([...claimed].map(dirname));
  const isFree = ({ type, path }: Job): boolean => !(type === "chart" ? claimed : claimedFolders).has(path);
  const free = tops.filter(isFree);
  await renderer.run(free.filter(({ type }) => type !== "chart").map(standingAlone));
  let charts = free.filter(({ type }) => type === "chart");

  while (waiting.length > 0 || charts.length > 0) {
    const consumed = new Set(renderer.done.flatMap(({ output }) => output?.consumed ?? []));
    waiting = waiting.filter(({ file }) => !consumed.has(file));
    const claimedByOthers = new Set(waiting.flatMap((one) => claimsOf(one).filter((file) => file !== one.file)));
    const outermost = waiting.filter(({ file }) => !claimedByOthers.has(file));
    const next = outermost.length > 0 ? outermost : waiting.slice(0, 1);
    waiting = waiting.filter((one) => !next.includes(one));
    await renderer.run([...next, ...charts.map(standingAlone)]);
    charts = [];
  }
}

function sourceOf({ root, output, failure }: Done): Source {
  return {
    name: root.declaredIn === undefined ? root.name : `${root.declaredIn} (${root.name})`,
    relativePath: join(root.path, root.type),
    isNamed: true,
    root,
    async *read() {
      if (!output) throw new SourceError(failure);
      yield output.entries;
    },
    search: async () => output?.entries.filter(isManifest) ?? [],
  };
}

/** Renders every root. The files of one that fails are left to be checked as they are. */
export async function renderAll(repository: Repository, options: RenderOptions): Promise<Rendering> {
  const context = { graph: repository.kustomized?.graph ?? new KustomizeGraph(), options };
  const renderer = new Renderer(repository, context);
  if (options.only) await renderer.run(options.only.map((folder) => standingAlone(kustomizationJob(folder, context))));
  else
    await renderRoots(repository, renderer, [...topOverlays(repository, context), ...topCharts(repository, context)]);

  const consumed = new Set(renderer.done.flatMap(({ output }) => output?.consumed ?? []));
  const outputs = new Map(renderer.done.map((done) => [sourceOf(done), done.output]));
  const isLeft = ({ name, isFile }: Source): boolean => {
    if (!isFile) return true;
    const file = realPath(name);
    return (
      !consumed.has(file) && !(isAmong(consumed, file) && (repository.charts.owns(name) || /[\\/]crds[\\/]/.test(file)))
    );
  };
  return {
    sources: [...repository.sources.filter(isLeft), ...outputs.keys()],
    unrendered: renderer.unrendered,
    outputOf: (source) => outputs.get(source),
  };
}
