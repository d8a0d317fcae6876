/** The rules for addresses and ports, for Kubewright's other packages. */

export { isKept, legacyCIDR, legacyIP, reachableIP, readLegacyCIDR, readLegacyIP } from "../rules/addresses.js";
export { portProtocol } from "../rules/named-ports.js";
