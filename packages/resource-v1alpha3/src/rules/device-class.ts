import { fields, type Rule, withCode } from "@kubewright/core-utils/rules";
import { nodeSelector } from "@kubewright/core-v1/shared/nodes";
import type { KindRules } from "@kubewright/meta-v1/shared";
import { deviceClassRules as shared } from "@kubewright/resource-v1/shared";
import type { DeviceClass } from "../generated/types.js";

const suitableNodes: Rule<Omit<DeviceClass, "apiVersion">> = fields({ spec: fields({ suitableNodes: nodeSelector }) });

export const deviceClassRules: KindRules<Omit<DeviceClass, "apiVersion">> = {
  ...shared,
  create: suitableNodes,
  update: (after, _, at) => withCode(at, "object/rule", () => suitableNodes(after, at)),
};
