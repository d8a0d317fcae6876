import { definitionsAmong, type Source } from "@kubewright/sources";
import type { KindResolver } from "../check/checker.js";
import type { ConnectionFlags } from "../cluster/flags.js";
import { CommandError } from "../exit.js";

export interface DefinitionFlags extends ConnectionFlags {
  readonly crd?: string[];
  readonly crdsFromCluster?: boolean;
}

/**
 * Answers for custom kinds. Definitions that a flag asks for are read at once, so that a bad path fails before the
 * report starts. The inputs are searched for more only when the first custom resource turns up.
 */
export async function customResolver(inputs: readonly Source[], flags: DefinitionFlags): Promise<KindResolver> {
  if (!flags.crdsFromCluster && (flags.kubeconfig ?? flags.context) !== undefined) {
    throw new CommandError("--kubeconfig and --context need --crds-from-cluster; without it, no cluster is asked");
  }
  const given = [
    ...(flags.crdsFromCluster ? await (await import("./cluster-definitions.js")).definitionsInCluster(flags) : []),
    ...(flags.crd ? await (await import("./read-definitions.js")).readDefinitions(flags.crd) : []),
  ];
  let definitions: Promise<object[]> | undefined;
  return async (apiVersion, kind) => {
    definitions ??= definitionsAmong(inputs).then((found) => [...given, ...found.map(({ object }) => object)]);
    const all = await definitions;
    return all.length === 0 ? undefined : (await import("./resolve.js")).resolveAmong(all, apiVersion, kind);
  };
}
