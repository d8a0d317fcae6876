import { dnsSubdomain, fields, pathSegment, type Rule, requiredAnd } from "@kubewright/core-utils";
import type { TypedLocalObjectReference } from "@kubewright/core-v1";

export const objectReference: Rule<TypedLocalObjectReference> = fields({
  apiGroup: dnsSubdomain,
  kind: requiredAnd(pathSegment),
  name: requiredAnd(pathSegment),
});
