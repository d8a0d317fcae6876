import { between, changes, fields, ifSet, immutable } from "@kubewright/core-utils/rules";
import type { KindRules } from "@kubewright/meta-v1/shared";
import { driverName, poolName } from "@kubewright/resource-v1/shared";
import type { ResourcePoolStatusRequest } from "../generated/types.js";

export const resourcePoolStatusRequestRules: KindRules<ResourcePoolStatusRequest> = {
  always: fields({ spec: fields({ driver: driverName, poolName: ifSet(poolName), limit: between(1, 1000) }) }),
  update: changes({ spec: immutable }),
};
