import { dnsLabel, qualifiedName } from "@kubewright/core-utils";
import { all, each, fields, unindexed } from "@kubewright/core-utils/rules";
import { type KindRules, standardOrPrefixed } from "@kubewright/meta-v1/shared";
import type { Namespace } from "../generated/types.js";

export const namespaceRules: KindRules<Namespace> = {
  name: dnsLabel,
  prepare(namespace, _release, previous) {
    if (previous) return;
    namespace.status = { phase: "Active" };
    const { spec } = namespace;
    if (!spec || spec.finalizers?.includes("kubernetes")) return;
    spec.finalizers ??= [];
    spec.finalizers.push("kubernetes");
  },
  // An update keeps the old finalizers, whatever it says.
  create: fields({ spec: fields({ finalizers: each(all(qualifiedName, standardOrPrefixed), unindexed) }) }),
  statusUpdate({ metadata, status }, _, at) {
    const phase = metadata?.deletionTimestamp === undefined ? "Active" : "Terminating";
    if ((status?.phase ?? "Active") === phase) return;
    at.field("status", "phase").renamed("Phase").invalid(`must be ${phase}: it follows metadata.deletionTimestamp`);
  },
};
