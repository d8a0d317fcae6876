import type { CheckerOptions, Verdict } from "@kubewright/check";
import type { Cluster } from "@kubewright/client";
import type { PodSecurityLevel } from "@kubewright/sandbox";

export interface PreflightOptions extends CheckerOptions {
  /** What the cluster holds: an earlier release's manifests, objects read from a server, lists, or a snapshot. */
  readonly existing?: readonly object[] | undefined;
  /** The cluster holds nothing else, so what is absent is an error. Otherwise it is a warning. By default, true of what was read from a cluster. */
  readonly complete?: boolean | undefined;
  /** Reads what the deploy needs from this cluster, with `get` and `list` alone. */
  readonly fromCluster?: Cluster | undefined;
  /** Where objects go that name none. By default, that of the cluster or the snapshot, or else `default`. */
  readonly namespace?: string | undefined;
  /** The Pod Security level that is enforced in a namespace whose labels name none. By default, `privileged`. */
  readonly podSecurity?: PodSecurityLevel | undefined;
  /** The server's `--service-node-port-range`. By default, `30000-32767`. */
  readonly nodePortRange?: string | undefined;
  /** Who applies. By default, `kubewright`. */
  readonly fieldManager?: string | undefined;
  /** Takes the fields that other managers own, instead of reporting a conflict. */
  readonly force?: boolean | undefined;
  /** Managers whose place the applier takes, as in the client's `apply`. */
  readonly takeOver?: readonly string[] | false | undefined;
}

export interface PreflightReport {
  /** One for each object, in their order. An `invalid` one will not come up. */
  readonly results: readonly Verdict[];
  /** What a real cluster would take into account and this run could not, each said once. */
  readonly unchecked: readonly string[];
}

export interface SnapshotOptions {
  /** Objects that will be deployed. Their namespaces are read, and whatever else they need. */
  readonly objects?: Iterable<object> | undefined;
  /** The namespace to read, or with `objects`, where those go that name none. By default, the connection's. */
  readonly namespace?: string | undefined;
  /** Reads every namespace. */
  readonly allNamespaces?: boolean | undefined;
  /** The call rejects with this signal's reason. */
  readonly signal?: AbortSignal | undefined;
}
