/** A Service's cluster IPs and IP families. */

import {
  all,
  type Check,
  each,
  fields,
  firstOf,
  oldObject,
  oneOf,
  type Place,
  type Rule,
  unique,
  when,
} from "@kubewright/core-utils/rules";
import type { ServiceSpec } from "../generated/types.js";
import { ipAddress, newAddress, readLegacyIP } from "./ip-addresses.js";
import { familyPolicy, hasClusterIP, type Spec } from "./service-types.js";

/** The server names the list also for the address in `clusterIP`, which may be all that the user wrote. */
export function clusterIPAt(spec: Spec, index: number, at: Place): Place {
  const isPrimary = index === 0 && at.separately(() => (spec.clusterIPs?.[0] ?? spec.clusterIP) === spec.clusterIP);
  return isPrimary ? at.field("clusterIP").renamed("clusterIPs[0]") : at.field("clusterIPs").index(index);
}

function clusterIPsOf(spec: Spec, at: Place): readonly string[] {
  // A patch has not had clusterIP copied into the list.
  return at.separately(() => spec.clusterIPs) ?? (spec.clusterIP === undefined ? [] : [spec.clusterIP]);
}

const primaryComesFirst: Rule<ServiceSpec> = ({ clusterIP, clusterIPs = [] }, at) => {
  if (clusterIPs.length === 0 || clusterIPs[0] === clusterIP) return;
  at.field("clusterIPs").invalid("must begin with the value of clusterIP: set both, or clusterIP alone");
};

const clusterIP: Check<string> = newAddress((old: { spec?: Spec }) => old.spec?.clusterIPs, ipAddress);

const eachIsAnAddress: Rule<ServiceSpec> = (spec, at) => {
  const addresses = clusterIPsOf(spec, at);
  for (const index of addresses.keys()) {
    at.separately(() => {
      const address = addresses[index] ?? "";
      if (address !== "None" || index > 0) clusterIP(address, clusterIPAt(spec, index, at));
      else if (addresses.length > 1) at.field("clusterIPs").invalid('must hold "None" alone, or addresses');
    });
  }
};

const familiesFit: Rule<ServiceSpec> = (spec, at) => {
  const families = clusterIPsOf(spec, at).map((address) => readLegacyIP(address)?.family);
  if (families.includes(undefined)) return;
  if (families.length > 1 && new Set(families).size === 1) {
    at.field("clusterIPs").invalid("must hold one IPv4 and one IPv6 address, or a single address");
  }
  families.forEach((family, index) => {
    const wanted = spec.ipFamilies?.[index];
    if ((wanted === "IPv4" || wanted === "IPv6") && wanted !== family) {
      clusterIPAt(spec, index, at).invalid(`must be an ${wanted} address, as ipFamilies[${index}] says`);
    }
  });
};

const wellFormed: Rule<ServiceSpec> = all(
  fields({
    clusterIPs: (addresses, at) => addresses.length > 2 && at.invalid("must hold at most two addresses"),
    ipFamilies: all(each(oneOf("IPv4", "IPv6")), unique),
    ipFamilyPolicy: oneOf("PreferDualStack", "RequireDualStack", "SingleStack"),
  }),
  primaryComesFirst,
  eachIsAnAddress,
  familiesFit,
);

function fitsPolicy(list: "clusterIPs" | "ipFamilies"): Rule<ServiceSpec> {
  return (spec, at) => {
    const count = spec[list]?.length ?? 0;
    const countBefore = oldObject<{ spec?: ServiceSpec }>(at)?.spec?.[list]?.length ?? 0;
    const isSingle = familyPolicy(spec) === "SingleStack";
    if (isSingle && count === 2) {
      at.field("ipFamilyPolicy").invalid(`must be PreferDualStack or RequireDualStack when ${list} has two items`);
    } else if (!isSingle && count > 0 && count < countBefore) {
      at.field("ipFamilyPolicy").invalid(`must become SingleStack when ${list} loses its second item`);
    }
  };
}

export const clusterAddresses: Rule<ServiceSpec> = when(
  // A patch may leave the type out, and an ExternalName takes none of these fields in any case.
  (spec, at) => at.separately(() => hasClusterIP(spec)),
  firstOf(wellFormed, all(fitsPolicy("clusterIPs"), fitsPolicy("ipFamilies"))),
);
