import { type Cluster, connect } from "@kubewright/client";
import { CommandError } from "../exit.js";
import { chooseFeatureGates } from "../feature-gates.js";
import type { AccessFlags, ClusterFlags } from "./flags.js";

export type ConnectFlags = AccessFlags & Partial<Pick<ClusterFlags, "namespace" | "fieldManager" | "featureGates">>;

export function connectWith(flags: ConnectFlags, warn: (message: string) => void): Promise<Cluster> {
  const { kubeconfig, context, namespace, fieldManager, as: user, asGroup: groups, asUid: uid } = flags;
  if (user === undefined && (groups || uid)) throw new CommandError("--as-group and --as-uid need --as too");
  return connect({
    kubeconfig,
    context,
    namespace,
    fieldManager,
    impersonate: user === undefined ? undefined : { user, groups, uid },
    featureGates: chooseFeatureGates(flags.featureGates),
    timeoutMs: flags.requestTimeout,
    onWarning: (warning) => warn(warning.message + tagOf("code" in warning ? warning.code : undefined)),
  });
}

export function tagOf(code: string | undefined): string {
  return code ? ` [${code}]` : "";
}
