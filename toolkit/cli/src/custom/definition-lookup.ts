import type { DefinitionLookup } from "@kubewright/check";
import { groupOf } from "@kubewright/core-utils";
import { valueAt } from "@kubewright/core-utils/rules";
import type { Inputs } from "@kubewright/sources";
import type { ConnectionFlags } from "../cluster/flags.js";
import { CommandError } from "../exit.js";
import { downloader } from "../remote/downloader.js";
import type { DownloadFlags } from "../remote/downloads.js";
import type { Settings } from "../settings/types.js";
import type { Failure } from "../validate/summary.js";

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
  const given = [
    ...(flags.crdsFromCluster ? await (await import("./cluster-definitions.js")).definitionsInCluster(flags) : []),
    ...(crd.length > 0 ? await (await import("./read-definitions.js")).readDefinitions(crd, { download }) : []),
  ];
  let all: Promise<object[]> | undefined;
  return (kubernetesVersion) => async (apiVersion, kind) => {
    all ??= inputs
      .definitions()
      .then((found) => [...inCluster.existing, ...given, ...found.map(({ object }) => object)]);
    const definitions = await all;
    const defines = (one: object): boolean =>
      valueAt(one, ["spec", "group"]) === groupOf(apiVersion) && valueAt(one, ["spec", "names", "kind"]) === kind;
    const made = definitions.some(defines)
      ? undefined
      : ((await inCluster.ask?.(apiVersion, kind)) ??
        (await schemas?.definitionOf(apiVersion, kind, kubernetesVersion)));
    return made ? [made] : definitions;
  };
}
