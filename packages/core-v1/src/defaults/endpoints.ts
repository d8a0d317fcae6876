import type { Defaults } from "@kubewright/core-utils/rules";
import type { Endpoints } from "../generated/types.js";

export const defaultEndpoints: Defaults<Endpoints> = ({ subsets = [] }) => {
  for (const { ports = [] } of subsets) for (const port of ports) port.protocol ??= "TCP";
};
