import type { Defaults } from "@kubewright/core-utils/rules";
import type { ResourceClaim } from "../generated/types.js";
import { defaultRequests, defaultTolerations } from "./requests.js";

export const defaultResourceClaim: Defaults<Omit<ResourceClaim, "apiVersion">> = ({ spec, status }) => {
  defaultRequests(spec?.devices?.requests);
  for (const { tolerations } of status?.allocation?.devices?.results ?? []) defaultTolerations(tolerations);
};
