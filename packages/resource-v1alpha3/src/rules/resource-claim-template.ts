import { fields, ifSet } from "@kubewright/core-utils/rules";
import type { KindRules } from "@kubewright/meta-v1/shared";
import { driverName } from "@kubewright/resource-v1/shared";
import { resourceClaimTemplateRules as shared } from "@kubewright/resource-v1beta1/shared";
import type { ResourceClaimTemplate } from "../generated/types.js";

export const resourceClaimTemplateRules: KindRules<Omit<ResourceClaimTemplate, "apiVersion">> = {
  ...shared,
  create: fields({ spec: fields({ spec: fields({ controller: ifSet(driverName) }) }) }),
};
