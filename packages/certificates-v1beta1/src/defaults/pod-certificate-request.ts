import type { Defaults } from "@kubewright/core-utils/rules";
import type { PodCertificateRequest } from "../generated/types.js";

export const defaultPodCertificateRequest: Defaults<PodCertificateRequest> = ({ spec }) => {
  if (spec) spec.maxExpirationSeconds ??= 86_400;
};
