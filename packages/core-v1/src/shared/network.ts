/** The rules for addresses and ports, for Kubewright's other packages. */

export {
  ipAddress,
  ipRange,
  keepsAddressesSince,
  newAddress,
  reachable,
  readLegacyCIDR,
  readLegacyIP,
} from "../rules/ip-addresses.js";
export { portProtocol } from "../rules/named-ports.js";
export {
  familyPolicy,
  hasClusterIP,
  hasHealthCheck,
  hasNodePorts,
  isHeadless,
  isLoadBalancer,
} from "../rules/service-types.js";
