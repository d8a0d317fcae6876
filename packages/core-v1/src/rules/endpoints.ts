import { dnsLabel, dnsSubdomain, qualifiedName } from "@kubewright/core-utils";
import {
  all,
  type Draft,
  each,
  fields,
  orEmpty,
  orZero,
  portNumber,
  type Rule,
  ratcheting,
  sameValue,
  when,
} from "@kubewright/core-utils/rules";
import type { KindRules } from "@kubewright/meta-v1/shared";
import type { EndpointAddress, EndpointPort, EndpointSubset, Endpoints } from "../generated/types.js";
import { ipAddress, keepsAddressesSince, reachable } from "./ip-addresses.js";
import { namedIfSeveral, portProtocol } from "./named-ports.js";

const address: Rule<EndpointAddress> = fields({
  ip: orEmpty(reachable(ipAddress)),
  hostname: dnsLabel,
  nodeName: dnsSubdomain,
});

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

const subsets: Rule<EndpointSubset[]> = ratcheting<Draft<EndpointSubset>[], Draft<Endpoints>>(
  (old, at) => at.release >= keepsAddressesSince && ((list) => sameValue(list, old.subsets)),
  each(subset),
);

export const endpointsRules: KindRules<Endpoints> = { always: fields({ subsets }) };
