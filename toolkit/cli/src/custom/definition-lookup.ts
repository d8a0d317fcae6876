import type { DefinitionLookup } from "@kubewright/check";
import { definitionsAmong, type Source } from "@kubewright/sources";
import type { ConnectionFlags } from "../cluster/flags.js";
import { CommandError } from "../exit.js";

export interface DefinitionFlags extends ConnectionFlags {
  readonly crd?: string[];
  readonly crdsFromCluster?: boolean;
}

/**
 * Definitions that a flag asks for are read at once, so that a bad path fails before the
 * report starts. The inputs are searched for more only when the first custom resource turns up.
 */
export async function definitionLookup(inputs: readonly Source[], flags: DefinitionFlags): Promise<DefinitionLookup> {
  if (!flags.crdsFromCluster && (flags.kubeconfig ?? flags.context) !== undefined) {
    throw new CommandError("--kubeconfig and --context need --crds-from-cluster; without it, no cluster is asked");
  }
  const given = [
    ...(flags.crdsFromCluster ? await (await import("./cluster-definitions.js")).definitionsInCluster(flags) : []),
    ...(flags.crd ? await (await import("./read-definitions.js")).readDefinitions(flags.crd) : []),
  ];
  let definitions: Promise<object[]> | undefined;
  return () => {
    definitions ??= definitionsAmong(inputs).then((found) => [...given, ...found.map(({ object }) => object)]);
    return definitions;
  };
}
