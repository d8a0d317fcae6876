import type { Defaults } from "@kubewright/core-utils/rules";
import type { ResourcePoolStatusRequest } from "../generated/types.js";

export const defaultResourcePoolStatusRequest: Defaults<ResourcePoolStatusRequest> = ({ spec }) => {
  if (spec) spec.limit ??= 100;
};
