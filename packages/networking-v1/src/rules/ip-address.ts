import { dnsSubdomain, pathSegment } from "@kubewright/core-utils";
import { changes, fields, immutable, type Rule, requiredAnd } from "@kubewright/core-utils/rules";
import type { KindRules } from "@kubewright/meta-v1/shared";
import type { IPAddress, ParentReference } from "../generated/types.js";
import { canonicalAddress, unmappedAddress } from "./canonical-addresses.js";

const parentRef: Rule<ParentReference> = fields({
  group: dnsSubdomain,
  resource: requiredAnd(pathSegment),
  namespace: pathSegment,
  name: requiredAnd(pathSegment),
});

export const ipAddressRules: KindRules<Omit<IPAddress, "apiVersion">> = {
  name: canonicalAddress,
  // No suffix would leave an address whole, so the server adds none.
  prepare({ metadata }) {
    if (metadata?.generateName !== undefined) metadata.name ??= metadata.generateName;
  },
  always: fields({ spec: fields({ parentRef: requiredAnd(parentRef) }) }),
  create: fields({ metadata: fields({ name: unmappedAddress, generateName: unmappedAddress }) }),
  update: changes({ spec: changes({ parentRef: immutable }) }),
};
