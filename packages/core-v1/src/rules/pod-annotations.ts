/** The annotations that mean something on a pod. */

import {
  all,
  type ChangeCheck,
  type Check,
  type Draft,
  each,
  isGateOn,
  must,
  type Place,
  type Rule,
  ratcheting,
  violates,
} from "@kubewright/core-utils/rules";
import type { PodTemplateSpec, Toleration } from "../generated/types.js";
import { type PodHolder, podOf } from "./old-pod.js";
import { appArmorPrefix, profileAnnotations } from "./security-profiles.js";
import { toleration } from "./tolerations.js";

export const mirrorKey = "kubernetes.io/config.mirror";
const deletionCostKey = "controller.kubernetes.io/pod-deletion-cost";
const tolerationsKey = "scheduler.alpha.kubernetes.io/tolerations";

const wholeCost: Check<string> = must(
  (text) => /^(?:0|[1-9]\d*|-\d+)$/.test(text) && Number(text) >= -(2 ** 31) && Number(text) < 2 ** 31,
  'must be a whole number that fits in 32 bits, with no "+" or zero before it',
);

const deletionCost: Check<string> = ratcheting(
  (old: PodHolder, at) => violates(wholeCost, podOf(old).metadata?.annotations?.[deletionCostKey], at),
  wholeCost,
);

/** Reads as Go does: names in any letter case, unknown names ignored, and null as absent. */
function readToleration(item: unknown): Draft<Toleration> {
  if (typeof item !== "object" || Array.isArray(item)) throw new TypeError("not an object");
  const read: Draft<Toleration> = {};
  for (const [key, value] of Object.entries(item ?? {})) {
    const name = key.toLowerCase();
    if (value === null) continue;
    if (name === "tolerationseconds") {
      if (!Number.isInteger(value)) throw new TypeError("not a whole number");
      read.tolerationSeconds = value;
    } else if (name === "key" || name === "operator" || name === "value" || name === "effect") {
      if (typeof value !== "string") throw new TypeError("not a string");
      if (value !== "") read[name] = value;
    }
  }
  return read;
}

function readTolerations(text: string): Draft<Toleration>[] | undefined {
  try {
    const list: unknown = JSON.parse(text) ?? [];
    return Array.isArray(list) ? list.map(readToleration) : undefined;
  } catch {
    return undefined;
  }
}

const annotatedTolerations = (text: string, at: Place): void => {
  const tolerations = readTolerations(text);
  if (!tolerations) at.inside(tolerationsKey).invalid("must be a list of tolerations in JSON");
  else each<Draft<Toleration>>(toleration)(tolerations, at.field(tolerationsKey));
};

/** `at` is the map of annotations. */
export const podAnnotations: Rule<PodTemplateSpec> = all(
  profileAnnotations,
  ({ metadata, spec }, at) => {
    if (metadata?.annotations?.[mirrorKey] === undefined || spec?.nodeName !== undefined) return;
    at.entry(mirrorKey).asKey().invalid("marks a mirror pod, which needs spec.nodeName");
  },
  ({ metadata }, at) => {
    const cost = metadata?.annotations?.[deletionCostKey];
    if (cost !== undefined && isGateOn(at, "PodDeletionCost")) deletionCost(cost, at.entry(deletionCostKey));
  },
  ({ metadata }, at) => {
    const text = metadata?.annotations?.[tolerationsKey];
    if (text) annotatedTolerations(text, at);
  },
);

export const podAnnotationsUpdate: ChangeCheck<Readonly<Record<string, string>> | undefined> = (after, before, at) => {
  for (const key of new Set([...Object.keys(before ?? {}), ...Object.keys(after ?? {})])) {
    if ((key === mirrorKey || key.startsWith(appArmorPrefix)) && after?.[key] !== before?.[key]) {
      at.entry(key).forbidden("cannot be added, changed or removed once the Pod exists");
    }
  }
};
