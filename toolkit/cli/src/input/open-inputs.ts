import { builtInKinds } from "@kubewright/catalog";
import { inRange } from "@kubewright/core-utils";
import { type Inputs, openInputs, type RenderOptions } from "@kubewright/sources";
import { CommandError } from "../exit.js";
import { chooseRelease } from "../release.js";
import type { RunSettings, Settings } from "../settings/types.js";
import { Progress } from "../terminal/progress.js";
import { warnOfRepeatedFolder } from "./find-inputs.js";

/** What a server of the release serves by default, as Helm would learn from it. */
async function servedBy(minor: number): Promise<string[]> {
  const kinds = await Promise.all(builtInKinds.map((entry) => entry.load()));
  const served = kinds.filter(({ apiVersion, releases }) => /v\d+$/.test(apiVersion) && inRange(minor, releases));
  return [...new Set(served.flatMap(({ apiVersion, kind }) => [apiVersion, `${apiVersion}/${kind}`]))];
}

/** The inputs that a command line names, rendered if the settings say so. */
export async function inputsFor(
  paths: readonly string[],
  settings: RunSettings & Pick<Settings, "at">,
  rendering: RenderOptions,
): Promise<Inputs> {
  const { ignore, manifestsOnly, charts, renderTimeout } = settings;
  const progress = new Progress();
  const render: RenderOptions = {
    ...rendering,
    charts,
    timeoutMs: renderTimeout,
    onRendered: ({ name }) => progress.update(() => `rendered ${name}`),
    optionsFor(root) {
      const { values, releaseName, namespace, kubernetesVersion: wanted } = settings.at({ name: root.name, root });
      const { minor, kubernetesVersion } = chooseRelease(wanted);
      return { values, releaseName, namespace, kubernetesVersion, apiVersions: () => servedBy(minor) };
    },
  };
  try {
    return await openInputs(paths, {
      ignore,
      manifestsOnly,
      onRepeatedFolder: warnOfRepeatedFolder,
      placeholders: (source) => settings.at(source).placeholders === true,
      render: settings.render || rendering.only ? render : undefined,
    });
  } finally {
    progress.clear();
  }
}

/** Flags that would otherwise do nothing, without a word. */
export function refuseRenderFlags(
  flags: Pick<Settings, "values" | "releaseName" | "charts">,
  isRendering: boolean | undefined,
): void {
  const flag = (flags.values && "--values") || (flags.releaseName && "--release-name") || (flags.charts && "--charts");
  if (flag && !isRendering) throw new CommandError(`${flag} needs --render`);
}
