import type { Defaults } from "@kubewright/core-utils/rules";
import type { APIService } from "../generated/types.js";

export const defaultAPIService: Defaults<APIService> = ({ spec }) => {
  if (spec?.service) spec.service.port ??= 443;
};
