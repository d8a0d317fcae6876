import { type Cluster, isClusterError, isForbidden, isInvalid, isNotFound } from "@kubewright/client";
import { groupOf } from "@kubewright/core-utils";
import { type ClusterSettings, readCluster, type Scope, settingsOf } from "@kubewright/preflight/shared";
import { connectWith } from "../cluster/connect.js";
import type { AccessFlags } from "../cluster/flags.js";
import { CommandError } from "../exit.js";

/** A cluster as `preflight --from-cluster` and `snapshot` read it. */
export class LiveCluster {
  private constructor(
    private readonly cluster: Cluster,
    readonly settings: ClusterSettings,
  ) {}

  /** Connects for as long as `work` takes. */
  static async during<T>(flags: AccessFlags, work: (live: LiveCluster) => Promise<T>): Promise<T> {
    const { kubeconfig, context, as, asGroup, asUid, requestTimeout } = flags;
    let cluster: Cluster | undefined;
    try {
      // The server warns of old APIs that the user has not asked for.
      cluster = await connectWith({ kubeconfig, context, as, asGroup, asUid, requestTimeout } as AccessFlags, () => {});
      return await work(new LiveCluster(cluster, settingsOf(await cluster.kubernetesVersion(), cluster.namespace)));
    } catch (error) {
      throw isClusterError(error) ? new CommandError(`cannot read the cluster: ${error.message}`) : error;
    } finally {
      cluster?.close();
    }
  }

  read(scope: Scope): Promise<object[]> {
    return readCluster(this.cluster, scope);
  }

  /** Undefined if it has none, or may not be read, which the deploy will tell. */
  async definitionOf(apiVersion: string, kind: string): Promise<object | undefined> {
    try {
      const { plural } = await this.cluster.resource(apiVersion, kind);
      const definitions = await this.cluster.resource("apiextensions.k8s.io/v1", "CustomResourceDefinition");
      return await this.cluster.get(definitions, `${plural}.${groupOf(apiVersion)}`);
    } catch (error) {
      if (isNotFound(error) || isForbidden(error) || isInvalid(error)) return undefined;
      throw error;
    }
  }
}
