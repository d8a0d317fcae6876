import { groupOf } from "@kubewright/core-utils";
import type { Cursor } from "./cursor.js";
import { type GroupKind, groupKind, type Held, kindOf, type Target } from "./held.js";
import { WORKLOADS } from "./workloads.js";

/** The kinds of autoscaler, each with the field that names its target. */
export const SCALERS: ReadonlyMap<GroupKind, string> = new Map([
  ["HorizontalPodAutoscaler.autoscaling", "scaleTargetRef"],
  ["VerticalPodAutoscaler.autoscaling.k8s.io", "targetRef"],
  ["ScaledObject.keda.sh", "scaleTargetRef"],
]);

/** What an autoscaler scales, and where it says so. Undefined for other kinds, and if it is not known. */
export function scaleTargetOf({ type, namespace, written }: Held): { place: Cursor; target: Target } | undefined {
  const field = SCALERS.get(type);
  if (field === undefined || namespace === undefined) return undefined;
  const reference = written.at("spec", field);
  const [place, kind] = [reference.at("name"), reference.at("kind").textOr("Deployment")];
  if (kind === undefined || place.text === undefined) return undefined;
  const builtIn = [...WORKLOADS.keys()].find((one) => kindOf(one) === kind);
  const version = reference.at("apiVersion");
  const stated = version.text && groupKind(groupOf(version.text), kind);
  const scaled = version.isSet ? stated : (builtIn ?? groupKind("", kind));
  return scaled ? { place, target: { type: scaled, namespace, name: place.text } } : undefined;
}
