/** What a claim asks for, wherever it stands: by itself, in a pod's volume or in a StatefulSet. */

import { dnsLabel, dnsSubdomain, parseQuantity } from "@kubewright/core-utils";
import {
  all,
  type Check,
  type Draft,
  each,
  fields,
  oneOf,
  positiveQuantity,
  type Rule,
  ratcheting,
  required,
  requiredAnd,
  unindexed,
  warn,
  when,
} from "@kubewright/core-utils/rules";
import { ratchetedSelector } from "@kubewright/meta-v1/shared/selectors";
import type { PersistentVolumeClaim, PersistentVolumeClaimSpec, TypedObjectReference } from "../generated/types.js";

const ordinaryModes = ["ReadOnlyMany", "ReadWriteMany", "ReadWriteOnce"];

export const accessModes: Check<readonly string[]> = requiredAnd(
  each(oneOf(...ordinaryModes, "ReadWriteOncePod"), unindexed),
  when(
    (modes) => modes.includes("ReadWriteOncePod") && modes.some((mode) => ordinaryModes.includes(mode)),
    (_, at) => at.forbidden("must hold ReadWriteOncePod alone, or not at all"),
  ),
);

export const volumeMode: Check<string> = oneOf("Block", "Filesystem");

export const storageSize: Check<string | number> = (size, at) => {
  positiveQuantity(size, at);
  if (String(size).endsWith("m") && parseQuantity(size).nanos > 0n)
    warn(at, "quantity/fractional-bytes", 'counts thousandths of a byte; megabytes are "M" or "Mi"');
};

const storageRequest: Rule<PersistentVolumeClaimSpec> = (spec, at) => {
  const place = at.field("resources").inside("requests").entry("storage");
  const size = spec.resources?.requests?.storage;
  if (size === undefined) place.required("is required: set resources.requests.storage to a size such as 10Gi");
  else storageSize(size, place);
};

const unlessEmpty = (check: Check<string>): Check<string> => when((text) => text !== "", check);

/** Only a claim that stands by itself is ratcheted, and no other old object has access modes in its spec. */
function oldClaim({ spec }: Draft<PersistentVolumeClaim>): Draft<PersistentVolumeClaimSpec> {
  return spec?.accessModes ? spec : {};
}

/** An update does not check the group again once the claim has one. */
const sourceGroup: Check<string> = ratcheting((old: Draft<PersistentVolumeClaim>) => {
  const { dataSource, dataSourceRef } = oldClaim(old);
  return (dataSource?.apiGroup ?? dataSourceRef?.apiGroup) !== undefined;
}, unlessEmpty(dnsSubdomain));

const dataSource: Rule<TypedObjectReference> = all(
  fields({ name: required, kind: required, apiGroup: sourceGroup, namespace: unlessEmpty(dnsLabel) }),
  when(
    ({ apiGroup, kind }) => !apiGroup && kind !== "PersistentVolumeClaim",
    (_, at) => at.inside("kind").invalid("the kind must be PersistentVolumeClaim, unless apiGroup is set"),
  ),
);

function isSameSource(a: Draft<TypedObjectReference>, b: Draft<TypedObjectReference>): boolean {
  return a.name === b.name && a.kind === b.kind && a.apiGroup === b.apiGroup;
}

const sourcesAgree: Rule<PersistentVolumeClaimSpec> = ({ dataSource, dataSourceRef }, at) => {
  if (!dataSource || !dataSourceRef) return;
  if (!isSameSource(dataSource, dataSourceRef)) {
    at.inside("dataSource").invalid("dataSource and dataSourceRef must name the same object; one of them is enough");
  } else if (dataSourceRef.namespace) {
    at.inside("dataSource").invalid("dataSource must be left out when dataSourceRef has a namespace");
  }
};

export const claimSpec: Rule<PersistentVolumeClaimSpec> = all(
  fields({
    accessModes,
    selector: ratchetedSelector((old: Draft<PersistentVolumeClaim>) => [oldClaim(old).selector]),
    storageClassName: unlessEmpty(dnsSubdomain),
    volumeAttributesClassName: unlessEmpty(dnsSubdomain),
    volumeMode,
    dataSource,
    dataSourceRef: dataSource,
  }),
  storageRequest,
  sourcesAgree,
);
