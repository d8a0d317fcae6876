import type { Defaults } from "@kubewright/core-utils/rules";
import type { IngressClass } from "../generated/types.js";

export const defaultIngressClass: Defaults<IngressClass> = ({ spec }, release) => {
  if (spec?.parameters && release >= 22) spec.parameters.scope ??= "Cluster";
};
