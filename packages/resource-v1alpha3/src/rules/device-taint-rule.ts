import { dnsSubdomain } from "@kubewright/core-utils";
import { all, fields } from "@kubewright/core-utils/rules";
import type { KindRules } from "@kubewright/meta-v1/shared";
import { selectors } from "@kubewright/resource-v1/shared";
import { deviceTaintRuleRules as shared, taintRule } from "@kubewright/resource-v1beta2/shared";
import type { DeviceTaintRule } from "../generated/types.js";

export const deviceTaintRuleRules: KindRules<Omit<DeviceTaintRule, "apiVersion">> = {
  ...shared,
  always: all(
    taintRule,
    fields({ spec: fields({ deviceSelector: fields({ deviceClassName: dnsSubdomain, selectors }) }) }),
  ),
};
