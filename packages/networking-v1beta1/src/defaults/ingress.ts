import type { Defaults } from "@kubewright/core-utils/rules";
import type { Ingress } from "../generated/types.js";

export const defaultIngress: Defaults<Ingress> = ({ spec }) => {
  for (const { http } of spec?.rules ?? []) {
    for (const path of http?.paths ?? []) path.pathType ??= "ImplementationSpecific";
  }
};
