import { dnsLabel, dnsSubdomain, qualifiedName } from "@kubewright/core-utils";
import { all, each, fields, orEmpty, orZero, portNumber, type Rule, when } from "@kubewright/core-utils/rules";
import type { KindRules } from "@kubewright/meta-v1/shared";
import type { EndpointAddress, EndpointPort, EndpointSubset, Endpoints } from "../generated/types.js";
import { reachableIP } from "./addresses.js";
import { namedIfSeveral, portProtocol } from "./named-ports.js";

const address: Rule<EndpointAddress> = fields({ ip: orEmpty(reachableIP), hostname: dnsLabel, nodeName: dnsSubdomain });

const port: Rule<EndpointPort> = fields({
  name: dnsLabel,
  port: orZero(portNumber),
  protocol: portProtocol,
  appProtocol: qualifiedName,
});

const subset: Rule<EndpointSubset> = all(
  fields({ addresses: each(address), notReadyAddresses: each(address), ports: all(each(port), namedIfSeveral) }),
  when(
    ({ addresses, notReadyAddresses }) => !addresses?.length && !notReadyAddresses?.length,
    (_, at) => at.required("needs at least one item in addresses or notReadyAddresses"),
  ),
);

export const endpointsRules: KindRules<Endpoints> = { always: fields({ subsets: each(subset) }) };
