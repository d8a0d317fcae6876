import type { Path } from "@kubewright/core-utils";
import type { EphemeralContainer, PodSpec } from "@kubewright/core-v1";

export interface PlacedContainer {
  /** An ephemeral container has every field of the other two sorts. */
  readonly container: EphemeralContainer;
  /** From the top of the Pod. */
  readonly path: Path;
}

/** A Pod's containers of all three sorts. */
export function containersOf(spec: PodSpec): PlacedContainer[] {
  return (["initContainers", "containers", "ephemeralContainers"] as const).flatMap((list) =>
    (spec[list] ?? []).map((container, index) => ({ container, path: ["spec", list, index] })),
  );
}
