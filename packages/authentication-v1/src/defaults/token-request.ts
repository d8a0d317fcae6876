import type { Defaults } from "@kubewright/core-utils/rules";
import type { TokenRequest } from "../generated/types.js";

export const defaultTokenRequest: Defaults<TokenRequest> = ({ spec }) => {
  if (spec) spec.expirationSeconds ??= 3600;
};
