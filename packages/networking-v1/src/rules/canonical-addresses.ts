/** The newer kinds take an address or range in one spelling only. */

import {
  formatCIDR,
  formatIP,
  networkAddress,
  parseCIDR,
  parseIP,
  type TextFormat,
  textFormat,
} from "@kubewright/core-utils";
import { type Check, must, since } from "@kubewright/core-utils/rules";

function addressProblem(text: string): string | undefined {
  const ip = parseIP(text, { leadingZeros: true });
  if (!ip) return "must be an IP address, such as 192.0.2.1 or 2001:db8::1";
  const canonical = `${ip.mapped ? "::ffff:" : ""}${formatIP(ip)}`;
  return text === canonical ? undefined : `must be written in its canonical form, ${formatIP(ip)}`;
}

export const canonicalAddress: TextFormat = textFormat(addressProblem, addressProblem);

export const canonicalRange: TextFormat = textFormat((text) => {
  const cidr = parseCIDR(text, { leadingZeros: true });
  if (!cidr) return "must be an address range, such as 192.0.2.0/24 or 2001:db8::/64";
  const { ip, prefixLength } = cidr;
  const canonical =
    ip.mapped && ip.family === "IPv4"
      ? `::ffff:${formatIP(networkAddress(cidr))}/${prefixLength + 96}`
      : formatCIDR(cidr);
  return text === canonical ? undefined : `must be written in its canonical form, ${formatCIDR(cidr)}`;
});

/** For an address or a range. */
export const unmappedAddress: Check<string> = since(
  33,
  must((text) => !parseIP(text.replace(/\/.*/, ""))?.mapped, 'must be written as IPv4, without "::ffff:"'),
);
