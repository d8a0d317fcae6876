/** Finds what there is to render. */
import { basename, dirname, resolve } from "node:path";
import { groupOf } from "@kubewright/core-utils";
import type { Fields } from "@kubewright/core-utils/rules";
import { SourceError } from "../errors.js";
import { entriesOfFile, realPath, shownPath } from "../files.js";
import { CHART_FILE } from "../inputs/charts.js";
import type { Repository } from "../inputs/repository.js";
import { kustomizationFileIn } from "../kustomize/file-names.js";
import { realKustomizationPath } from "../kustomize/load-graph.js";
import { textAt } from "../values.js";
import { planApplication } from "./argo-application.js";
import { planFluxKustomization } from "./flux-kustomization.js";
import { template } from "./helm.js";
import { planHelmRelease } from "./helm-release.js";
import type { Context, Declaration, Job, Plan } from "./job.js";
import { build } from "./kustomize.js";

type Planner = (declaration: Declaration, context: Context) => Plan;

const PLANNERS: ReadonlyMap<string, Planner> = new Map([
  ["kustomize.toolkit.fluxcd.io/Kustomization", planFluxKustomization],
  ["helm.toolkit.fluxcd.io/HelmRelease", planHelmRelease],
  ["argoproj.io/Application", planApplication],
]);

export function plannerFor(object: Fields): Planner | undefined {
  return PLANNERS.get(`${groupOf(textAt(object, "apiVersion") ?? "")}/${textAt(object, "kind")}`);
}

export function kustomizationJob(folder: string, { graph, options }: Context): Job {
  const file = kustomizationFileIn(folder);
  const top = file === undefined ? undefined : graph.load(realKustomizationPath(file));
  return {
    type: "kustomization",
    path: realPath(folder),
    claims: top ? graph.below(top).flatMap(({ references }) => references.map((one) => one.file)) : [],
    key: "kustomization",
    async run() {
      if (!top)
        throw new SourceError(
          file ? `${shownPath(file)} is no kustomization that can be read` : "it has no kustomization",
        );
      return { ...(await build({ top }, graph, options)), hasUnknownVariables: false };
    },
  };
}

/** The kustomizations among the inputs that no other among them builds on. */
export function topOverlays(repository: Repository, context: Context): Job[] {
  const { graph } = context;
  const all = repository.kustomizationFiles().flatMap((file) => graph.load(realKustomizationPath(file)) ?? []);
  const whole = all.filter(({ isComponent }) => !isComponent);
  const used = new Set(all.flatMap((one) => graph.below(one).slice(0, -1)));
  const reached = new Set(whole.filter((one) => !used.has(one)).flatMap((one) => graph.below(one)));
  // Kustomizations that build on each other in a circle have no top, and Kustomize is left to say so.
  const isInCircle = (one: (typeof all)[number]) => !reached.has(one) && graph.above(one.written.file).includes(one);
  return whole
    .filter((one) => !used.has(one) || isInCircle(one))
    .map(({ folder }) => kustomizationJob(folder, context));
}

/** The charts among the inputs, but for libraries and the dependencies of others. */
export function topCharts({ sources, charts }: Repository, { options }: Context): Job[] {
  return sources.flatMap(({ name, isFile }): Job[] => {
    if (!isFile || basename(name) !== CHART_FILE) return [];
    const folder = dirname(resolve(name));
    const parent = charts.around(dirname(folder));
    const isDependency =
      parent !== undefined && sources.some((other) => resolve(other.name) === resolve(parent, CHART_FILE));
    const description = entriesOfFile(name)[0]?.object;
    if (isDependency || textAt(description, "type") === "library") return [];
    const ownName = /^[a-z\d](?:[a-z\d-]{0,51}[a-z\d])?$/.exec(textAt(description, "name") ?? "")?.[0];
    const chart = realPath(folder);
    const run: Job["run"] = async (root) => {
      const values = (root.values ?? []).map((file) => ({ file }));
      const output = await template(
        { chart, name: root.releaseName ?? ownName, namespace: root.namespace, values },
        root,
        options,
      );
      return { ...output, hasUnknownVariables: false };
    };
    return [{ type: "chart", path: chart, claims: [], key: "chart", run }];
  });
}
