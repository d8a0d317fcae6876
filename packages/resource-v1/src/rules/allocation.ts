import {
  all,
  type Check,
  type Draft,
  each,
  fields,
  must,
  oneOf,
  type Rule,
  requiredAnd,
} from "@kubewright/core-utils/rules";
import { nodeSelector } from "@kubewright/core-v1/shared/nodes";
import type {
  AllocationResult,
  DeviceAllocationConfiguration,
  DeviceRequestAllocationResult,
} from "../generated/types.js";
import { bindingConditions } from "./binding-conditions.js";
import { configuration } from "./configuration.js";
import { limited } from "./lists.js";
import { driverName, poolName, shortName } from "./names.js";
import { type NamedRequest, requestReference, requestReferences } from "./request-references.js";
import { toleration } from "./taints.js";

export type DeviceIdentity = Pick<Draft<DeviceRequestAllocationResult>, "driver" | "pool" | "device" | "shareID">;

export const deviceIdentity: Check<DeviceIdentity> = fields({
  driver: driverName,
  pool: poolName,
  device: shortName,
  shareID: must(
    (id) => /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/.test(id),
    "must be a UUID in lower case, with its dashes",
  ),
});

export function allocation(requests: readonly NamedRequest[]): Rule<AllocationResult> {
  const result: Rule<DeviceRequestAllocationResult> = all(
    deviceIdentity,
    bindingConditions,
    fields({ request: requestReference(requests), tolerations: each(toleration) }),
  );
  const config: Rule<DeviceAllocationConfiguration> = all(
    configuration,
    fields({ source: requiredAnd(oneOf("FromClaim", "FromClass")), requests: requestReferences(requests) }),
  );
  return fields({
    devices: fields({ results: limited(32, each(result)), config: limited(64, each(config)) }),
    nodeSelector,
  });
}
