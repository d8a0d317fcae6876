import { cidrContains, networkAddress } from "@kubewright/core-utils";
import { all, type Check, type Draft, each, fields, must, type Rule, requiredAnd } from "@kubewright/core-utils/rules";
import { ipRange, newAddress, readLegacyCIDR } from "@kubewright/core-v1/shared/network";
import type { IPBlock, NetworkPolicy } from "../generated/types.js";

function rangesIn({ spec }: Draft<NetworkPolicy>): (string | undefined)[] {
  const peers = [
    ...(spec?.ingress?.flatMap(({ from = [] }) => from) ?? []),
    ...(spec?.egress?.flatMap(({ to = [] }) => to) ?? []),
  ];
  return peers.flatMap(({ ipBlock }) => [ipBlock?.cidr, ...(ipBlock?.except ?? [])]);
}

// Up to 1.34 the server also checks an update as it does a create.
const range: Check<string> = newAddress(
  (old: Draft<NetworkPolicy>, at) => (at.release >= 35 ? rangesIn(old) : []),
  ipRange,
);

/** As written, so a range of IPv4 addresses in IPv6 form counts 96 more. */
const writtenLength = (range: string): number => Number(range.split("/")[1]);

const exceptions: Rule<IPBlock> = ({ cidr = "", except = [] }, at) => {
  const whole = readLegacyCIDR(cidr);
  if (!whole) return;
  const isPart = (text: string): boolean => {
    const part = readLegacyCIDR(text);
    return !part || (cidrContains(whole, networkAddress(part)) && writtenLength(text) > writtenLength(cidr));
  };
  each<string>(all(range, must(isPart, `must be a smaller range inside ${at.show(cidr)}`)))(except, at.field("except"));
};

export const ipBlock: Rule<IPBlock> = all(fields({ cidr: requiredAnd(range) }), exceptions);
