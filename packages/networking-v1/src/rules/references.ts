import { dnsSubdomain, pathSegment } from "@kubewright/core-utils";
import { fields, type Rule, requiredAnd } from "@kubewright/core-utils/rules";
import type { TypedLocalObjectReference } from "@kubewright/core-v1";

export const objectReference: Rule<TypedLocalObjectReference> = fields({
  apiGroup: dnsSubdomain,
  kind: requiredAnd(pathSegment),
  name: requiredAnd(pathSegment),
});
