/** Older versions carry the fields that they lack in annotations, which the server never stores as such. */
import type { Draft } from "@kubewright/core-utils/rules";
import type { ObjectMeta } from "@kubewright/meta-v1";

const prefix = "autoscaling.alpha.kubernetes.io/";

export const metricsAnnotation: string = `${prefix}metrics`;
export const behaviorAnnotation: string = `${prefix}behavior`;

export function dropCarrierAnnotations({ metadata }: { metadata?: Draft<ObjectMeta> }, release: number): void {
  const names = ["metrics", "behavior", "conditions", "current-metrics"];
  if (release >= 33) names.push("scale-up-tolerance", "scale-down-tolerance");
  for (const name of names) delete metadata?.annotations?.[prefix + name];
}
