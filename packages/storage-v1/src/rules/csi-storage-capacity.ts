import { dnsSubdomain } from "@kubewright/core-utils";
import { changes, type Draft, fields, immutable, nonNegativeQuantity, orEmpty } from "@kubewright/core-utils/rules";
import type { KindRules } from "@kubewright/meta-v1/shared";
import { ratchetedSelector } from "@kubewright/meta-v1/shared/selectors";
import type { CSIStorageCapacity } from "../generated/types.js";

export const csiStorageCapacityRules: KindRules<CSIStorageCapacity> = {
  always: fields({
    capacity: nonNegativeQuantity,
    nodeTopology: ratchetedSelector((old: Draft<CSIStorageCapacity>) => [old.nodeTopology]),
    storageClassName: orEmpty(dnsSubdomain),
  }),
  update: changes({ nodeTopology: immutable, storageClassName: immutable }),
};
