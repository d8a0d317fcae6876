/** Requests and limits on a pod as a whole. */

import { compareQuantities, formatQuantity } from "@kubewright/core-utils";
import { all, type Check, fields, firstOf, forbidden, type Rule, since, when } from "@kubewright/core-utils/rules";
import { containerTotals, isPodResource } from "../defaults/pod-resources.js";
import type { PodSpec } from "../generated/types.js";
import { requirements } from "./container-resources.js";
import { containerClaims } from "./pod-resource-claims.js";
import { isHugePageResource, resourceName } from "./resource-names.js";

const podResourceName: Check<string> = firstOf(resourceName, (name, at) => {
  if (!isPodResource(name, at.release)) at.report("FieldValueNotSupported", "must be cpu, memory or hugepages-<size>");
});

function coversContainers(side: "requests" | "limits", applies: (name: string) => boolean): Rule<PodSpec> {
  return (spec, at) => {
    for (const [name, total] of containerTotals(spec, side)) {
      // Up to 1.33 a request that the pod leaves out counts as zero.
      const amount = spec.resources?.[side]?.[name] ?? (at.release <= 33 ? 0 : undefined);
      if (amount === undefined || !applies(name) || compareQuantities(total, amount) <= 0) continue;
      const place = at.field("resources", side).entry(name);
      place.invalid(`must be at least the containers' total, ${at.show(formatQuantity(total))}`);
    }
  };
}

const containerLimitsFit: Rule<PodSpec> = (spec, at) => {
  spec.containers?.forEach(({ resources }, index) => {
    for (const name in resources?.limits) {
      const podLimit = spec.resources?.limits?.[name];
      if (podLimit === undefined || compareQuantities(resources.limits[name] ?? 0, podLimit) <= 0) continue;
      at.inside("containers", index, "resources", "limits", name)
        .called((field) => `${field}.resources.containers[${index}][${name}].limits`)
        .invalid(`must be at most the pod's limit, ${at.show(podLimit)}`);
    }
  });
};

export const podResources: Rule<PodSpec> = when(
  (spec, at) => at.release >= 34 && at.separately(() => spec.os?.name === "windows"),
  fields({ resources: forbidden("must be left out when os.name is windows") }),
  all(
    fields({
      resources: all(
        fields({ claims: (_, at) => at.forbidden("must be left out: claims belong to containers") }),
        requirements(podResourceName),
        fields({ claims: containerClaims }),
      ),
    }),
    coversContainers("requests", () => true),
    since(34, coversContainers("limits", isHugePageResource)),
    containerLimitsFit,
  ),
);
