import { type Check, changes, type Draft, fields, immutable } from "@kubewright/core-utils/rules";
import type { ObjectMeta } from "@kubewright/meta-v1";
import type { KindRules } from "@kubewright/meta-v1/shared";
import type { ResourceClaimStatus } from "../generated/types.js";
import { claimStatusUpdate } from "./claim-status.js";
import { type AnyDeviceClaim, type AnyRequest, deviceClaim, unlessStored } from "./device-claim.js";
import { request } from "./requests.js";

export interface AnyClaim {
  metadata?: Draft<ObjectMeta>;
  spec?: { devices?: AnyDeviceClaim };
  status?: Draft<ResourceClaimStatus>;
}

/** The rules of a version whose requests follow `rule`. */
export function claimRules(rule: Check<AnyRequest>): KindRules<AnyClaim> {
  const always: Check<AnyClaim> = fields({
    spec: unlessStored<NonNullable<AnyClaim["spec"]>>(fields({ devices: deviceClaim(rule) })),
  });
  return { always, update: changes({ spec: immutable }), statusUpdate: claimStatusUpdate };
}

export const resourceClaimRules: KindRules<AnyClaim> = claimRules(request);
