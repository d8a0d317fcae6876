import { basename, dirname, join } from "node:path";
import type { Path } from "@kubewright/core-utils";
import { type Fields, isObject, valueAt } from "@kubewright/core-utils/rules";
import { toJson } from "@kubewright/manifests";
import { isFile, isWithin, realPath } from "../files.js";
import { folderInRepository } from "../flux/kustomizations.js";
import { isChart } from "../inputs/charts.js";
import { kustomizationFileIn } from "../kustomize/file-names.js";
import { Kustomization } from "../kustomize/kustomization.js";
import { fieldsAt, listAt, nameOf, textAt, textsAt } from "../values.js";
import { type Release, template } from "./helm.js";
import { chartAmong, NO_CHART } from "./helm-release.js";
import type { Context, Declaration, Job, Plan } from "./job.js";
import { build } from "./kustomize.js";

export function planApplication(declaration: Declaration, context: Context): Plan {
  const { object, written, boundary } = declaration;
  const several = listAt(object, "spec", "sources").map((_, index) => ["spec", "sources", index]);
  return (several.length > 0 ? several : [["spec", "source"]]).flatMap((at): Plan => {
    const source = fieldsAt(object, ...at);
    const [chart, path] = [textAt(source, "chart"), textAt(source, "path")];
    if (source.plugin) return ["it needs a plugin"];
    if (chart !== undefined) {
      const found = chartAmong(context.options.charts ?? [], chart, textAt(source, "targetRevision"));
      return [found === undefined ? NO_CHART : helmJob(declaration, source, found, context)];
    }
    if (path === undefined) return [];
    const folder = folderInRepository(path, written.file, boundary);
    if (folder === undefined) return ["its path is not in this repository"];
    if (source.directory) return [];
    if (isChart(folder) && !source.kustomize) return [helmJob(declaration, source, folder, context)];
    // A folder of plain manifests needs no rendering.
    return kustomizationFileIn(folder) ? [kustomizeJob(declaration, [...at, "kustomize"], folder, context)] : [];
  });
}

/** `$name/path` and `/path` start at the top of a repository, and any other path at the chart. */
function valuesFile(path: string, chart: string, { written, boundary }: Declaration): string | undefined {
  const fromTop = /^(?:\$[^/]+)?\/(.*)/.exec(path)?.[1];
  const folder =
    fromTop === undefined ? join(chart, dirname(path)) : folderInRepository(dirname(fromTop), written.file, boundary);
  const file = folder && realPath(join(folder, basename(path)));
  return file && !path.includes("://") && (isWithin(boundary, file) || isWithin(chart, file)) ? file : undefined;
}

function helmJob(declaration: Declaration, source: Fields, chart: string, { options }: Context): Job | string {
  const { object, hasUnknownVariables } = declaration;
  const helm = fieldsAt(source, "helm");
  const files = textsAt(helm, "valueFiles").map((path) => valuesFile(path, chart, declaration));
  const present = files.flatMap((file) => (file && (isFile(file) || !helm.ignoreMissingValueFiles) ? { file } : []));
  if (helm.fileParameters || (files.includes(undefined) && !helm.ignoreMissingValueFiles)) {
    return "some of its values are not in this repository";
  }
  const text = isObject(helm.valuesObject) ? toJson(helm.valuesObject) : textAt(helm, "values");
  const release: Release = {
    chart,
    name: textAt(helm, "releaseName") ?? nameOf(object),
    namespace: textAt(helm, "namespace") ?? textAt(object, "spec", "destination", "namespace"),
    values: [...present, ...(text === undefined ? [] : [{ text }])],
    parameters: listAt(helm, "parameters").map((parameter) => {
      const value = String(valueAt(parameter, ["value"]) ?? "");
      // Argo CD keeps a comma in the value, unless the value is a list in braces.
      const escaped = /^\{.*\}$/s.test(value) ? value : value.replace(/(?<!\\),/g, "\\,");
      return [
        valueAt(parameter, ["forceString"]) ? "--set-string" : "--set",
        `${textAt(parameter, "name")}=${escaped}`,
      ];
    }),
  };
  return {
    type: "argo-application",
    path: chart,
    claims: [chart],
    key: release,
    run: async (root) => ({ ...(await template(release, root, options)), hasUnknownVariables }),
  };
}

/** `old=new:tag`, `name:tag` or `name@digest`, as `kustomize edit set image` takes it. */
function imageOf(text: string): Fields {
  const [, old, name, newTag, digest] = /^(?:([^=]*)=)?(.*?)(?::([^/:@]*))?(?:@(.*))?$/s.exec(text) ?? [];
  return { name: old ?? name, newName: name, newTag, digest };
}

function kustomizeJob(declaration: Declaration, at: Path, folder: string, { graph, options }: Context): Job {
  const { object, written, hasUnknownVariables } = declaration;
  const given = fieldsAt(object, ...at);
  const { namePrefix, nameSuffix, namespace, commonAnnotations, commonLabels, patches, components } = given;
  const labelling = {
    pairs: commonLabels,
    includeSelectors: !given.labelWithoutSelector,
    includeTemplates: given.labelIncludeTemplates,
  };
  const fields = {
    ...{ namePrefix, nameSuffix, namespace, commonAnnotations, patches, components },
    resources: [folder],
    labels: commonLabels ? [labelling] : undefined,
    images: textsAt(given, "images").map(imageOf),
    replicas: listAt(given, "replicas").map((one) => ({ ...fieldsAt(one), count: Number(valueAt(one, ["count"])) })),
  };
  const top = new Kustomization(written, folder, fields, at);
  return {
    type: "argo-application",
    path: folder,
    claims: graph.below(top).flatMap(({ references }) => references.map(({ file }) => file)),
    key: fields,
    run: async () => ({ ...(await build({ top }, graph, options)), hasUnknownVariables }),
  };
}
