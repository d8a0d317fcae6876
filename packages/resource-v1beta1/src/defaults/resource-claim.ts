import type { Defaults } from "@kubewright/core-utils/rules";
import { defaultTolerations } from "@kubewright/resource-v1/shared";
import type { ResourceClaim } from "../generated/types.js";
import { defaultRequests } from "./requests.js";

export const defaultResourceClaim: Defaults<Omit<ResourceClaim, "apiVersion">> = ({ spec, status }, release) => {
  defaultRequests(spec?.devices, release);
  for (const { tolerations } of status?.allocation?.devices?.results ?? []) defaultTolerations(tolerations);
};
