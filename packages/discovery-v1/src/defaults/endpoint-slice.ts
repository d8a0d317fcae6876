import type { Defaults } from "@kubewright/core-utils/rules";
import type { EndpointSlice } from "../generated/types.js";

export const defaultEndpointSlice: Defaults<EndpointSlice> = ({ ports = [] }) => {
  for (const port of ports) {
    port.name ??= "";
    port.protocol ??= "TCP";
  }
};
