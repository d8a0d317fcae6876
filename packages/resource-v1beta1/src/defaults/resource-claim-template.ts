import type { Defaults } from "@kubewright/core-utils/rules";
import type { ResourceClaimTemplate } from "../generated/types.js";
import { defaultRequests } from "./requests.js";

export const defaultResourceClaimTemplate: Defaults<Omit<ResourceClaimTemplate, "apiVersion">> = ({ spec }, release) =>
  defaultRequests(spec?.spec?.devices, release);
