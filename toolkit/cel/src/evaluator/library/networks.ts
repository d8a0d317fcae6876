import {
  type CIDR,
  cidrContains,
  formatIP,
  type IP,
  networkAddress,
  parseCIDR,
  parseIP,
  quote,
} from "@kubewright/core-utils";
import { cargoOf, carry, fail, type Library, textOf, unload, type Value } from "../values.js";

// Unlike the API's own fields, CEL refuses an IPv4 address written as IPv6.
function readIP(text: string): IP | undefined {
  const ip = parseIP(text);
  return ip?.mapped ? undefined : ip;
}

function readCIDR(text: string): CIDR | undefined {
  const cidr = parseCIDR(text);
  return cidr?.ip.mapped ? undefined : cidr;
}

function toIP(value: Value): IP {
  return typeof value === "string"
    ? (readIP(value) ?? fail(`${quote(value)} is not an IP address`))
    : unload("IP", value);
}

function toCIDR(value: Value): CIDR {
  return typeof value === "string" ? (readCIDR(value) ?? fail(`${quote(value)} is not a CIDR`)) : unload("CIDR", value);
}

function within(...ranges: string[]): (value: Value) => boolean {
  return (value) => ranges.some((range) => cidrContains(toCIDR(range), unload("IP", value)));
}

const isUnspecified = within("0.0.0.0/32", "::/128");
const isLoopback = within("127.0.0.0/8", "::1/128");
const isLinkLocalUnicast = within("169.254.0.0/16", "fe80::/10");
const isMulticastOrBroadcast = within("224.0.0.0/4", "ff00::/8", "255.255.255.255/32");
// An IPv6 multicast address has four bits of flags before its scope.
const isLinkLocalMulticast = within("224.0.0.0/24", ...[..."0123456789abcdef"].map((flags) => `ff${flags}2::/16`));

export const networks: Library = {
  ip: (value) => carry("IP", cargoOf(value) ? unload("CIDR", value).ip : toIP(value)),
  isIP: (text) => readIP(textOf(text)) !== undefined,
  "ip.isCanonical": (text) => formatIP(toIP(text)) === text,
  family: (ip) => (unload("IP", ip).family === "IPv4" ? 4n : 6n),
  isUnspecified,
  isLoopback,
  isLinkLocalUnicast,
  isLinkLocalMulticast,
  isGlobalUnicast: (ip) =>
    ![isUnspecified, isLoopback, isLinkLocalUnicast, isMulticastOrBroadcast].some((is) => is(ip)),

  cidr: (text) => carry("CIDR", toCIDR(text)),
  isCIDR: (text) => readCIDR(textOf(text)) !== undefined,
  containsIP: (cidr, ip) => cidrContains(unload("CIDR", cidr), toIP(ip)),
  containsCIDR(cidr, other) {
    const [outer, inner] = [unload("CIDR", cidr), toCIDR(other)];
    return outer.prefixLength <= inner.prefixLength && cidrContains(outer, inner.ip);
  },
  masked: (cidr) => carry("CIDR", { ...unload("CIDR", cidr), ip: networkAddress(unload("CIDR", cidr)) }),
  prefixLength: (cidr) => BigInt(unload("CIDR", cidr).prefixLength),
};
