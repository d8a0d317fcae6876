import {
  all,
  type Check,
  type Draft,
  each,
  fields,
  isGateOn,
  type Rule,
  ratcheting,
  sameValue,
  when,
} from "@kubewright/core-utils/rules";
import type { DeviceClaim, DeviceConstraint, DeviceRequest, ExactDeviceRequest } from "../generated/types.js";
import { configuration } from "./configuration.js";
import { keyedBy, limited } from "./lists.js";
import { attributeNameWithDomain } from "./names.js";
import { requestReferences } from "./request-references.js";

/** Versions differ only in where a request has the fields of `exactly`. */
export type AnyRequest = Draft<DeviceRequest> & Draft<ExactDeviceRequest>;

export interface AnyDeviceClaim extends Omit<Draft<DeviceClaim>, "requests"> {
  requests?: AnyRequest[];
}

const constrainedAttribute: Rule<DeviceConstraint> = all(
  fields({ matchAttribute: attributeNameWithDomain }),
  when(({ matchAttribute }) => matchAttribute === undefined, fields({ distinctAttribute: attributeNameWithDomain })),
  ({ matchAttribute, distinctAttribute }, at) => {
    if ((matchAttribute ?? distinctAttribute) !== undefined) return;
    if (!isGateOn(at, "DRAConsumableCapacity")) at.field("matchAttribute").required();
    else at.required("needs matchAttribute or distinctAttribute");
  },
);

export function deviceClaim(request: Check<AnyRequest>): Check<AnyDeviceClaim> {
  const parts: Check<AnyDeviceClaim> = fields({
    requests: limited(32, all(each(request), keyedBy("name"))),
    constraints: limited(32, each(constrainedAttribute)),
    config: limited(32, each(configuration)),
  });
  return all(parts, (claim, at) => {
    const references: Check<{ requests?: string[] }[]> = each(
      fields({ requests: requestReferences(claim.requests ?? []) }),
    );
    fields<AnyDeviceClaim>({ constraints: references, config: references })(claim, at);
  });
}

/** A claim's spec is immutable, and from 1.35 an update checks nothing else of it. */
export function unlessStored<Spec>(check: Check<Spec>): Check<Spec> {
  return ratcheting((old: { spec?: unknown }, at) => at.release >= 35 && ((spec) => sameValue(spec, old.spec)), check);
}
