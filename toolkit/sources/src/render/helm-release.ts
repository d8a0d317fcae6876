import { join } from "node:path";
import { type Fields, valueAt } from "@kubewright/core-utils/rules";
import { toJson } from "@kubewright/manifests";
import { isWithin, namesIn, realPath } from "../files.js";
import { folderInRepository } from "../flux/kustomizations.js";
import { isChart } from "../inputs/charts.js";
import { hasPlaceholder } from "../inputs/placeholders.js";
import { isEncrypted } from "../inputs/sops.js";
import { fieldsAt, listAt, nameOf, textAt, textsAt } from "../values.js";
import { type Release, template } from "./helm.js";
import type { Context, Declaration, Plan } from "./job.js";

/** A chart in the folders that the user named: packed with this very version, or else a folder of its name. */
export function chartAmong(folders: readonly string[], name: string, version: string | undefined): string | undefined {
  const among = (wanted: string) =>
    folders.filter((folder) => namesIn(folder).includes(wanted)).map((folder) => join(folder, wanted));
  const [chart] = [...among(`${name}-${version}.tgz`), ...among(name).filter(isChart)];
  return chart && realPath(chart);
}

export const NO_CHART = "its chart is not in this repository, nor in a folder given with --charts";

function chartOf({ object, written, boundary, find }: Declaration, folders: readonly string[]): string | undefined {
  const reference = fieldsAt(object, "spec", "chartRef");
  const source = find(textAt(reference, "kind") ?? "", textAt(reference, "name") ?? "");
  const spec = fieldsAt(reference.kind === "HelmChart" ? source : fieldsAt(object, "spec", "chart"), "spec");
  const name = textAt(spec, "chart") ?? textAt(source, "spec", "url")?.split("/").at(-1);
  if (name === undefined) return undefined;
  const isPath = spec.chart !== undefined && textAt(spec, "sourceRef", "kind") !== "HelmRepository";
  const own = isPath ? folderInRepository(name, written.file, boundary) : undefined;
  const version = textAt(spec, "version") ?? textAt(source, "spec", "ref", "tag");
  return own && isChart(own) ? own : chartAmong(folders, name.split("/").at(-1) ?? "", version);
}

/** Undefined if some values cannot be known. A Secret's would show in the objects, and so in messages about them. */
function valuesFrom({ object, find }: Declaration): Pick<Release, "values" | "parameters"> | undefined {
  const values: { text: string }[] = [];
  const parameters: ["--set", string][] = [];
  for (const reference of listAt(object, "spec", "valuesFrom")) {
    const holder = find(textAt(reference, "kind") ?? "", textAt(reference, "name") ?? "");
    if (!holder && valueAt(reference, ["optional"]) === true) continue;
    const isOpen = holder?.kind === "ConfigMap" && !isEncrypted(holder);
    const text = isOpen ? valueAt(holder, ["data", textAt(reference, "valuesKey") ?? "values.yaml"]) : undefined;
    if (typeof text !== "string") return undefined;
    const targetPath = textAt(reference, "targetPath");
    if (targetPath) parameters.push(["--set", `${targetPath}=${text}`]);
    else values.push({ text });
  }
  return { values, parameters };
}

/** Flux shortens a longer name, which Helm would refuse. */
const LONGEST_RELEASE_NAME = 53;

function releaseNameOf(object: Fields): string | undefined {
  const parts = [textAt(object, "spec", "targetNamespace") ?? [], nameOf(object)].flat();
  const name = textAt(object, "spec", "releaseName") ?? parts.join("-");
  return hasPlaceholder(name) ? undefined : name.slice(0, LONGEST_RELEASE_NAME).replace(/[-.]+$/, "");
}

export function planHelmRelease(declaration: Declaration, { options }: Context): Plan {
  const { object, written, boundary, hasUnknownVariables } = declaration;
  const chart = chartOf(declaration, options.charts ?? []);
  if (chart === undefined) return [NO_CHART];
  if (listAt(object, "spec", "postRenderers").length > 0)
    return ["it has postRenderers, which change what the chart gives"];
  const given = valuesFrom(declaration);
  if (!given || isEncrypted(object)) return ["some of its values are secret, or not in this repository"];
  const files = textsAt(object, "spec", "chart", "spec", "valuesFiles").map((path) => {
    const folder = folderInRepository(join(path, ".."), written.file, boundary);
    const inChart = textAt(object, "spec", "chart", "spec", "sourceRef", "kind") === "HelmRepository" || !folder;
    return realPath(inChart ? join(chart, path) : join(folder, path.split("/").at(-1) ?? ""));
  });
  if (files.some((file) => !isWithin(boundary, file) && !isWithin(chart, file)))
    return ["its valuesFiles are not in this repository"];
  const release: Release = {
    chart,
    name: releaseNameOf(object),
    namespace: textAt(object, "spec", "targetNamespace") ?? textAt(object, "metadata", "namespace"),
    values: [...files.map((file) => ({ file })), ...given.values, { text: toJson(fieldsAt(object, "spec", "values")) }],
    parameters: given.parameters ?? [],
  };
  return [
    {
      type: "helm-release",
      path: chart,
      claims: [chart],
      key: release,
      run: async (root) => ({ ...(await template(release, root, options)), hasUnknownVariables }),
    },
  ];
}
