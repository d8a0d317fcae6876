import type { Defaults } from "@kubewright/core-utils/rules";
import type { Namespace } from "../generated/types.js";

export const defaultNamespace: Defaults<Namespace> = ({ metadata }) => {
  if (metadata?.name === undefined) return;
  metadata.labels ??= {};
  metadata.labels["kubernetes.io/metadata.name"] = metadata.name;
};
