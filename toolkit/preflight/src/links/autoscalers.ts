import { issueAt, type Link } from "./model/context.js";
import { describe, kindOf } from "./model/held.js";
import { scaleTargetOf } from "./model/scalers.js";
import { WORKLOADS } from "./model/workloads.js";

/** The workload that an autoscaler scales. */
export const autoscalers: Link = (context) => (subject) => {
  const { place, target } = scaleTargetOf(subject) ?? {};
  if (!place || !target || context.seek(target) !== "absent") return [];
  const namesake = [...WORKLOADS.keys()].map((type) => context.inventory.find({ ...target, type })).find(Boolean);
  if (!namesake) return context.missingTarget(place, target);
  const message =
    kindOf(namesake.type) === kindOf(target.type)
      ? `${describe(target)} is in another API group; its apiVersion is ${namesake.written.at("apiVersion").text}`
      : `there is no ${describe(target)}; did you mean ${describe(namesake)}?`;
  return [issueAt(place, "warning", "links/missing-target", message)];
};
