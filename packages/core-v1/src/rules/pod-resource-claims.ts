/** The claims on devices that a pod makes, and its containers' use of them. */

import { dnsLabel, dnsSubdomain } from "@kubewright/core-utils";
import {
  all,
  type Check,
  type Draft,
  each,
  fields,
  ifKnown,
  type Place,
  type Rule,
  requiredAnd,
  union,
  uniqueBy,
} from "@kubewright/core-utils/rules";
import type { PodResourceClaim, PodSpec, ResourceClaim } from "../generated/types.js";
import { checkContainersWith } from "./pod-containers.js";

export const podResourceClaims: Check<readonly Draft<PodResourceClaim>[]> = all(
  each(
    all(
      fields({ name: requiredAnd(dnsLabel), resourceClaimName: dnsSubdomain, resourceClaimTemplateName: dnsSubdomain }),
      union("resourceClaimName", "resourceClaimTemplateName"),
    ),
  ),
  uniqueBy("name"),
);

/** A container uses a claim once as a whole, or once for each of some requests. */
export const containerClaims: Check<readonly Draft<ResourceClaim>[]> = (claims, at) => {
  const requestsByClaim = new Map<string, Set<string | undefined>>();
  claims.forEach(({ name, request }, index) => {
    if (name === undefined) {
      at.index(index).required("needs a name");
      return;
    }
    const used = requestsByClaim.get(name) ?? new Set();
    if (request !== undefined && !used.has(undefined)) dnsLabel(request, at.index(index).field("request"));
    if (used.has(undefined) || used.has(request) || (request === undefined && used.size > 0)) {
      at.index(index).duplicate("overlaps an earlier use of the same claim");
    }
    if (!used.has(undefined)) requestsByClaim.set(name, used.add(request));
  });
};

export const claimsExist: Rule<PodSpec> = (spec, at) => {
  let declared: Set<string | undefined> | undefined;
  const check = ({ resources }: Pick<Draft<PodSpec>, "resources">, holderAt: Place): void => {
    if (!resources?.claims) return;
    declared ??= ifKnown(at, () => new Set(spec.resourceClaims?.map(({ name }) => name)));
    resources.claims.forEach(({ name }, index) => {
      if (name === undefined || !declared || declared.has(name)) return;
      const place = holderAt.field("resources", "claims").index(index).inside("name");
      place.notFound("must name one of the pod's resourceClaims");
    });
  };
  checkContainersWith("resources", check, spec, at, undefined);
  if (spec.os?.name !== "windows") check(spec, at);
};
