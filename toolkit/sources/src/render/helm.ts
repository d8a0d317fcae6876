import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { parseManifests, type SourceDocument } from "@kubewright/manifests";
import { describeError, SourceError } from "../errors.js";
import { isFile, shownPath } from "../files.js";
import { originInTemplate, sourceCommentOf } from "../origins/helm.js";
import type { Output, RenderOptions, RootOptions } from "./options.js";
import { inScratchFolder, runProgram } from "./programs.js";

export interface Release {
  /** The real path of a chart's folder, or of a packed chart. */
  readonly chart: string;
  readonly name?: string | undefined;
  readonly namespace?: string | undefined;
  /** Files, and values as text. Later ones win. */
  readonly values: readonly ({ readonly file: string } | { readonly text: string })[];
  /** Each `key=value`, with the flag that sets it. */
  readonly parameters?: readonly (readonly ["--set" | "--set-string", string])[];
}

/** Helm would fetch a path that looks like a URL and split one with a comma, so it is handed copies. */
function valuesFlags({ values }: Release, scratch: string): Promise<string[]> {
  return Promise.all(
    values.map(async (given, index) => {
      const unreadable = (file: string) => (error: unknown) =>
        Promise.reject(new SourceError(`${shownPath(file)}: ${describeError(error)}`));
      const content = "text" in given ? given.text : await readFile(given.file).catch(unreadable(given.file));
      await writeFile(join(scratch, `values-${index + 1}.yaml`), content);
      return `--values=values-${index + 1}.yaml`;
    }),
  );
}

export async function template(
  release: Release,
  root: RootOptions,
  options: RenderOptions,
): Promise<Omit<Output, "hasUnknownVariables">> {
  const { chart, name = "release-name", namespace = "default", parameters = [] } = release;
  const apiVersions = (await root.apiVersions?.()) ?? [];
  const output = await inScratchFolder(async (scratch) => {
    const flags = [
      "--include-crds",
      `--namespace=${namespace}`,
      ...(options.skipTests ? ["--skip-tests"] : []),
      ...(root.kubernetesVersion ? [`--kube-version=${root.kubernetesVersion}.0`] : []),
      ...apiVersions.map((apiVersion) => `--api-versions=${apiVersion}`),
      ...(await valuesFlags(release, scratch)),
      ...parameters.map(([flag, pair]) => `${flag}=${pair}`),
    ];
    return runProgram("helm", ["template", ...flags, "--", name, chart], scratch, options);
  });

  const entries = parseManifests(output);
  const sources = new Map<SourceDocument, string | undefined>();
  let source: string | undefined;
  for (const { document } of entries) {
    // Only the first document of a file in `crds` has the comment.
    source = sourceCommentOf(document.text) ?? source;
    sources.set(document, source);
  }
  return {
    entries,
    consumed: [chart],
    originOf(entry) {
      const [, ...path] = sources.get(entry.document)?.split("/") ?? [];
      return path.length > 0
        ? originInTemplate(shownPath(isFile(chart) ? chart : join(chart, ...path)), entry)
        : undefined;
    },
  };
}
