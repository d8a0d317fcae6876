import { cidrContains, networkAddress } from "@kubewright/core-utils";
import { all, each, fields, must, type Rule, requiredAnd } from "@kubewright/core-utils/rules";
import { legacyCIDR, readLegacyCIDR } from "@kubewright/core-v1/shared/network";
import type { IPBlock } from "../generated/types.js";

/** As written, so a range of IPv4 addresses in IPv6 form counts 96 more. */
const writtenLength = (range: string): number => Number(range.split("/")[1]);

const exceptions: Rule<IPBlock> = ({ cidr = "", except = [] }, at) => {
  const whole = readLegacyCIDR(cidr);
  if (!whole) return;
  const isPart = (text: string): boolean => {
    const part = readLegacyCIDR(text);
    return !part || (cidrContains(whole, networkAddress(part)) && writtenLength(text) > writtenLength(cidr));
  };
  each<string>(all(legacyCIDR, must(isPart, `must be a smaller range inside ${at.show(cidr)}`)))(
    except,
    at.field("except"),
  );
};

export const ipBlock: Rule<IPBlock> = all(fields({ cidr: requiredAnd(legacyCIDR) }), exceptions);
