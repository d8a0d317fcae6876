import { parseCIDR } from "@kubewright/core-utils";
import {
  all,
  type ChangeCheck,
  type Check,
  changes,
  each,
  fields,
  firstOf,
  immutable,
  must,
  requiredAnd,
  since,
  until,
  warnsOnly,
  withCode,
} from "@kubewright/core-utils/rules";
import type { KindRules } from "@kubewright/meta-v1/shared";
import { conditions } from "@kubewright/meta-v1/shared/conditions";
import type { ServiceCIDR } from "../generated/types.js";
import { canonicalRange, unmappedAddress } from "./canonical-addresses.js";

type Ranges = readonly string[];

const atMostTwo: Check<Ranges> = must(
  (ranges) => ranges.length <= 2,
  "can hold two ranges at most: one for each IP family",
);

const onePerFamily: Check<Ranges> = (ranges, at) => {
  if (ranges.length !== 2) return;
  const [first, second] = ranges.map((range) => parseCIDR(range, { leadingZeros: true })?.ip.family);
  const isRefused = first && second ? first === second : at.release <= 32;
  if (isRefused) at.invalid("must be one IPv4 and one IPv6 range when it holds two");
};

const eachRange: Check<Ranges> = each(firstOf(canonicalRange, unmappedAddress));

const cidrs: Check<Ranges> = requiredAnd(
  firstOf(atMostTwo, until(32, onePerFamily), all(eachRange, since(33, onePerFamily))),
);

const cidrsUpdate: ChangeCheck<Ranges | undefined> = (after = [], before = [], at) => {
  const addsFamily = before.length === 1 && after.length === 2;
  if (at.release <= 32 || addsFamily) withCode(at, "object/rule", () => cidrs(after, at));
  if (at.release <= 32) immutable(after, before, at);
  else if (!addsFamily && after.length !== before.length) {
    at.invalid("must keep its ranges; the one change allowed is to add a range of the other IP family");
  } else {
    for (const [index, range] of before.entries()) at.separately(() => immutable(after[index], range, at.index(index)));
  }
};

// The server stores any conditions, though clients expect well-formed ones.
const wellFormedConditions: typeof conditions = warnsOnly("status/malformed-condition", conditions);

export const serviceCidrRules: KindRules<Omit<ServiceCIDR, "apiVersion">> = {
  laxNameOnUpdate: true,
  create: fields({ spec: fields({ cidrs }) }),
  update: changes({ spec: changes({ cidrs: cidrsUpdate }) }),
  statusUpdate: ({ status }, _, at) => wellFormedConditions(status?.conditions ?? [], at.field("status", "conditions")),
};
