import { type Check, changes, type Draft, fields, immutable } from "@kubewright/core-utils/rules";
import type { ObjectMeta } from "@kubewright/meta-v1";
import { type KindRules, templateMetadata } from "@kubewright/meta-v1/shared";
import { type AnyDeviceClaim, type AnyRequest, deviceClaim, unlessStored } from "./device-claim.js";
import { request } from "./requests.js";

export interface AnyTemplate {
  metadata?: Draft<ObjectMeta>;
  spec?: { metadata?: Draft<ObjectMeta>; spec?: { devices?: AnyDeviceClaim } };
}

/** The rules of a version whose requests follow `rule`. */
export function templateRules(rule: Check<AnyRequest>): KindRules<AnyTemplate> {
  const always: Check<AnyTemplate> = fields({
    spec: unlessStored<NonNullable<AnyTemplate["spec"]>>(
      fields({ metadata: templateMetadata, spec: fields({ devices: deviceClaim(rule) }) }),
    ),
  });
  return { always, update: changes({ spec: immutable }) };
}

export const resourceClaimTemplateRules: KindRules<AnyTemplate> = templateRules(request);
