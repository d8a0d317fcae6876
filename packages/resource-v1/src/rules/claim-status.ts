import { formatIP, parseCIDR } from "@kubewright/core-utils";
import {
  all,
  allChanges,
  type ChangeCheck,
  type Check,
  type Draft,
  each,
  fields,
  forbidden,
  maxBytes,
  maxItems,
  must,
  type Rule,
  repeats,
  required,
  sameValue,
  unique,
  when,
} from "@kubewright/core-utils/rules";
import { conditions } from "@kubewright/meta-v1/shared/conditions";
import type { NetworkDeviceData, ResourceClaimConsumerReference, ResourceClaimStatus } from "../generated/types.js";
import { allocation, type DeviceIdentity, deviceIdentity } from "./allocation.js";
import { driverData } from "./configuration.js";
import { keyedBy, limited } from "./lists.js";
import type { NamedRequest } from "./request-references.js";

interface Claim {
  metadata?: { deletionTimestamp?: string };
  spec?: { devices?: { requests?: NamedRequest[] } };
  status?: Draft<ResourceClaimStatus>;
}

function isInterfaceAddress(text: string): boolean {
  const cidr = parseCIDR(text);
  return cidr !== undefined && text === `${formatIP(cidr.ip)}/${cidr.prefixLength}`;
}

const networkData: Rule<NetworkDeviceData> = fields({
  interfaceName: maxBytes(256),
  hardwareAddress: maxBytes(128),
  ips: limited(
    16,
    all(
      each(must(isInterfaceAddress, "must be a canonical address and a prefix length, such as 192.0.2.5/24")),
      unique,
    ),
  ),
});

const identify = ({ driver, pool, device, shareID }: DeviceIdentity): string =>
  JSON.stringify([driver, pool, device, shareID]);

const consumers: Rule<ResourceClaimConsumerReference[]> = limited(
  256,
  all(each(fields({ resource: required, name: required, uid: required })), keyedBy("uid")),
);

const status: Rule<ResourceClaimStatus> = all(
  fields({
    reservedFor: consumers,
    devices: all(
      each(all(deviceIdentity, fields({ conditions: all(maxItems(8), conditions), data: driverData, networkData }))),
      repeats(identify, (at) => (at.release >= 35 ? at : at.called((field) => `${field}.deviceID`)).duplicate()),
    ),
  }),
  when((value) => !value.allocation, fields({ reservedFor: forbidden("can be set only once the claim is allocated") })),
);

/** The server drops the entry of a device that this very update releases. */
const devicesAreAllocated: ChangeCheck<Claim> = (after, before, at) => {
  const results = [after, before].flatMap((claim) => claim.status?.allocation?.devices?.results ?? []);
  const allocated = new Set(results.map(identify));
  const isAllocated: Check<DeviceIdentity> = must(
    (device) => allocated.has(identify(device)),
    "must be a device in the claim's allocation",
  );
  each<DeviceIdentity>(isAllocated)(after.status?.devices ?? [], at.field("status", "devices"));
};

const allocatedOnce: ChangeCheck<Claim> = (after, before, at) => {
  const [now, was] = [after.status?.allocation, before.status?.allocation];
  const place = at.field("status", "allocation");
  if (now && !was) allocation(after.spec?.devices?.requests ?? [])(now, place);
  else if (now && !sameValue(now, was)) place.invalid("cannot be changed: clear it first");
};

const noNewConsumersOnceDeleted: ChangeCheck<Claim> = (after, before, at) => {
  if (before.metadata?.deletionTimestamp === undefined) return;
  const known = before.status?.reservedFor ?? [];
  if (after.status?.reservedFor?.some((consumer) => !known.some((old) => sameValue(old, consumer)))) {
    at.field("status", "reservedFor").forbidden("cannot gain an entry while the claim is being deleted");
  }
};

export const claimStatusUpdate: ChangeCheck<Claim> = allChanges(
  (after, _, at) => status(after.status ?? {}, at.field("status")),
  devicesAreAllocated,
  allocatedOnce,
  noNewConsumersOnceDeleted,
);
