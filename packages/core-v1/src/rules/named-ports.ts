/** What the ports of Services, Endpoints and EndpointSlices share. */
import { type Check, each, fields, ifAbsent, oneOf, when } from "@kubewright/core-utils/rules";

export const portProtocol: Check<string> = oneOf("SCTP", "TCP", "UDP");

export const namedIfSeveral: Check<readonly { name?: string }[]> = when(
  (ports) => ports.length > 1,
  each(fields({ name: ifAbsent((at) => at.required("is required when there is more than one port")) })),
);
