import type { Kind, KindPatch, KubernetesObject } from "@kubewright/core-utils";
import { checkFit } from "./apply/fit.js";
import { overlay } from "./apply/overlay.js";
import { layoutOf } from "./layout.js";

/**
 * `base` with each patch laid over it as server-side apply would: lists merge by their keys, and atomic values are
 * replaced. A null removes its field. The result is validated as by `kind.create`, which throws a `ValidationError`.
 *
 * @example
 * const production = mergeObjects(Deployment, web, { spec: { replicas: 5 } });
 */
export function mergeObjects<T extends KubernetesObject>(
  kind: Kind<T>,
  base: NoInfer<T>,
  ...patches: readonly NoInfer<
    KindPatch<T> | (Omit<KindPatch<T>, "metadata"> & Pick<Partial<KubernetesObject>, "metadata">)
  >[]
): T {
  let merged: unknown = base;
  for (const patch of patches) {
    checkFit(kind.shape, patch, undefined);
    merged = overlay(layoutOf(kind), merged, patch, true);
  }
  return kind.create(merged as never);
}
