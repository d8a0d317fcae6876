/** Two old annotations of a Node hold JSON that the server reads. */

import { isTime } from "@kubewright/core-utils";
import type { Check, Place } from "@kubewright/core-utils/rules";
import { taints } from "./taints.js";

const taintsKey = "scheduler.alpha.kubernetes.io/taints";
const avoidKey = "scheduler.alpha.kubernetes.io/preferAvoidPods";

const unreadable = Symbol("unreadable");

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return unreadable;
  }
}

const isRecord = (value: unknown): boolean => typeof value === "object" && !Array.isArray(value);

/** Here the server matches a field's name in any letter case. */
function member(value: unknown, name: string): unknown {
  return Object.entries(value ?? {}).find(([key]) => key.toLowerCase() === name.toLowerCase())?.[1] ?? undefined;
}

function checkTaints(text: string, at: Place): void {
  const list = parse(text) ?? [];
  const parts = (item: unknown): unknown[] => ["key", "value", "effect"].map((name) => member(item, name) ?? "");
  const hasReadableTime = (item: unknown): boolean => {
    const time = member(item, "timeAdded");
    return time === undefined || (typeof time === "string" && isTime(time));
  };
  const isTaint = (item: unknown): boolean =>
    hasReadableTime(item) && isRecord(item) && parts(item).every((part) => typeof part === "string");
  if (!Array.isArray(list) || !list.every(isTaint)) {
    at.invalid("must hold a JSON list of taints; spec.taints replaces this annotation");
    return;
  }
  const read = list
    .map(parts)
    .map(([key, value, effect]) => ({ key: `${key}`, value: `${value}`, effect: `${effect}` }));
  taints(
    read,
    at.called((field) => `${field}.${taintsKey}`),
  );
}

function checkAvoidedPods(text: string, at: Place): void {
  const content = parse(text);
  const list = member(content, "preferAvoidPods") ?? [];
  if (!isRecord(content) || !Array.isArray(list) || !list.every(isRecord)) {
    at.called((field) => `${field}.AvoidPods`).invalid("must hold a JSON object with the list preferAvoidPods");
    return;
  }
  list.forEach((entry, index) => {
    const place = at.called((field) => `${field}.${avoidKey}[${index}]`);
    const owner = member(member(entry, "podSignature"), "podController");
    if (owner === undefined) {
      place.called((field) => `${field}.PodSignature`).required("each entry needs podSignature.podController");
    } else if (member(owner, "controller") !== true) {
      place
        .called((field) => `${field}.PodSignature.PodController.Controller`)
        .invalid("each podController needs controller: true");
    }
  });
}

export const nodeAnnotations: Check<Readonly<Record<string, string>>> = (annotations, at) => {
  for (const [key, check] of [
    [taintsKey, checkTaints],
    [avoidKey, checkAvoidedPods],
  ] as const) {
    at.separately(() => annotations[key] && check(annotations[key], at.inside(key).pinned()));
  }
};
