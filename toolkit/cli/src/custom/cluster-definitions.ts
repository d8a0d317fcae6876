import { type Cluster, connect, isClusterError } from "@kubewright/client";
import type { ConnectionFlags } from "../cluster/flags.js";
import { CommandError } from "../exit.js";

export async function definitionsInCluster({ kubeconfig, context }: ConnectionFlags): Promise<object[]> {
  let cluster: Cluster | undefined;
  try {
    cluster = await connect({ kubeconfig, context });
    const definitions: object[] = [];
    for await (const definition of cluster.list(
      await cluster.resource("apiextensions.k8s.io/v1", "CustomResourceDefinition"),
    ))
      definitions.push(definition);
    return definitions;
  } catch (error) {
    if (!isClusterError(error)) throw error;
    throw new CommandError(`cannot read the cluster's CustomResourceDefinitions: ${error.message}`);
  } finally {
    cluster?.close();
  }
}
