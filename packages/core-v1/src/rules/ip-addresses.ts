/** IP addresses and ranges in the older fields of the API, which take ambiguous spellings unless a gate is on. */
import { type CIDR, formatCIDR, formatIP, type IP, networkAddress, parseCIDR, parseIP } from "@kubewright/core-utils";
import { among, type Check, isGateOn, type Place, ratcheting, warn } from "@kubewright/core-utils/rules";

const gate = "StrictIPCIDRValidation";

/** From this release on, an update may keep the addresses that some fields have. */
export const keepsAddressesSince = 33;

export function readLegacyIP(text: string): IP | undefined {
  return parseIP(text, { leadingZeros: true });
}

export function readLegacyCIDR(text: string): CIDR | undefined {
  return parseCIDR(text, { leadingZeros: true });
}

function reportAmbiguous(plain: string, at: Place): void {
  if (isGateOn(at, gate))
    at.invalid(`is ambiguous, and must be written ${at.show(plain)} while the feature gate ${gate} is on`);
  else
    warn(
      at,
      "network/ambiguous-address",
      `is ambiguous: write ${at.show(plain)}, as Kubernetes 1.36 demands of new values`,
    );
}

export const ipAddress: Check<string> = (text, at) => {
  const ip = readLegacyIP(text);
  if (!ip) at.invalid("must be an IP address, such as 192.0.2.7 or 2001:db8::7");
  else if (ip.mapped || !parseIP(text)) reportAmbiguous(formatIP(ip), at);
};

export const ipRange: Check<string> = (text, at) => {
  const cidr = readLegacyCIDR(text);
  if (!cidr) at.invalid("must be a range of addresses, such as 192.0.2.0/24 or 2001:db8::/64");
  else if (cidr.ip.mapped || !parseCIDR(text) || networkAddress(cidr).value !== cidr.ip.value) {
    reportAmbiguous(formatCIDR(cidr), at);
  }
};

/** `check`, but for the addresses that `pick` finds in the old object. */
export function newAddress<Old>(
  pick: (old: Old, at: Place) => readonly (string | undefined)[] | undefined,
  check: Check<string>,
): Check<string> {
  return ratcheting((old: Old, at) => at.release >= keepsAddressesSince && among(pick(old, at)), check);
}

function isLocalOnly({ family, value }: IP): boolean {
  if (family === "IPv4") {
    return value === 0n || value >> 24n === 127n || value >> 16n === 0xa9fen || value >> 8n === 0xe00000n;
  }
  const firstGroup = value >> 112n;
  return value <= 1n || (firstGroup & 0xffc0n) === 0xfe80n || (firstGroup & 0xff0fn) === 0xff02n;
}

/** An address to which traffic can be sent from another machine, in a spelling that `format` takes. */
export function reachable(format: Check<string>): Check<string> {
  return (text, at) => {
    const ip = readLegacyIP(text);
    if (ip && isLocalOnly(ip)) {
      at.invalid("must be an address that other machines can reach: not all zeros, loopback or link-local");
    } else format(text, at);
  };
}
