import type { DefinitionLookup } from "@kubewright/check";
import type { Inputs } from "@kubewright/sources";
import type { ConnectionFlags } from "../cluster/flags.js";
import { CommandError } from "../exit.js";
import { downloader } from "../remote/downloader.js";
import type { DownloadFlags } from "../remote/downloads.js";
import type { Settings } from "../settings/types.js";
import type { Failure } from "../validate/summary.js";
import { defines } from "./defines.js";

export interface DefinitionFlags extends ConnectionFlags, DownloadFlags {
  readonly crdsFromCluster?: boolean;
  readonly fromCluster?: boolean;
}

/** The definitions that a cluster has. They count less than all others. */
export interface ClusterDefinitions {
  readonly existing: object[];
  ask?: ((apiVersion: string, kind: string) => Promise<object | undefined>) | undefined;
}

/**
 * Gives the lookup for each release. Definitions that a flag asks for are read at once, so that a bad path fails before
 * the report starts. The inputs are searched for more only when the first custom resource turns up.
 */
export async function definitionLookup(
  inputs: Inputs,
  settings: Settings,
  flags: DefinitionFlags,
  onFailure: (failure: Failure) => void,
  inCluster: ClusterDefinitions,
): Promise<(kubernetesVersion: string) => DefinitionLookup> {
  if (!flags.crdsFromCluster && !flags.fromCluster && (flags.kubeconfig ?? flags.context) !== undefined) {
    throw new CommandError("--kubeconfig and --context need --crds-from-cluster; without it, no cluster is asked");
  }
  const { crd = [], schemaLocation } = settings;
  const download = downloader(settings, flags);
  const schemas =
    schemaLocation && new (await import("./schema-locations.js")).SchemaLocations(schemaLocation, download, onFailure);
  const served = flags.crdsFromCluster
    ? await (await import("./cluster-definitions.js")).definitionsInCluster(flags)
    : [];
  const given =
    crd.length > 0
      ? await (await import("./given-definitions.js")).GivenDefinitions.read(crd, { download })
      : undefined;
  let inInputs: Promise<object[]> | undefined;
  return (kubernetesVersion) => async (apiVersion, kind) => {
    inInputs ??= inputs.definitions().then((found) => found.map(({ object }) => object));
    const own = await inInputs;
    const definitions = [...inCluster.existing, ...served, ...(given?.near(apiVersion, kind, onFailure) ?? []), ...own];
    const made = definitions.some((one) => defines(one, apiVersion, kind))
      ? undefined
      : ((await inCluster.ask?.(apiVersion, kind)) ??
        (await schemas?.definitionOf(apiVersion, kind, kubernetesVersion)));
    return made ? [made] : definitions;
  };
}
