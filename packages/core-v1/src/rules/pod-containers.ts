/** Ways through the three lists of containers that a pod has. */
import type { Draft, Place, Rule } from "@kubewright/core-utils";
import type { EphemeralContainer, PodSpec } from "../generated/types.js";

/** An ephemeral container has every field of the other two sorts. */
export type AnyContainer = Draft<EphemeralContainer>;

export const containerLists = ["initContainers", "containers", "ephemeralContainers"] as const;

export function allContainers(spec: Draft<PodSpec>): AnyContainer[] {
  return containerLists.flatMap((list) => spec[list] ?? []);
}

/** Checks each container that sets `field` against `context`, which is usually the pod. `at` is the pod's spec. */
export function checkContainersWith<Context>(
  field: keyof AnyContainer,
  check: (container: AnyContainer, at: Place, context: Context) => void,
  spec: Draft<PodSpec>,
  at: Place,
  context: Context,
): void {
  const { run } = at;
  const { inDoubt } = run;
  for (const list of containerLists) {
    // Engines read a named field faster than `spec[list]`.
    const containers: readonly AnyContainer[] | undefined =
      list === "containers"
        ? spec.containers
        : list === "initContainers"
          ? spec.initContainers
          : spec.ephemeralContainers;
    for (let index = 0; containers && index < containers.length; index++) {
      const container = containers[index] as AnyContainer;
      if (container[field] !== undefined) check(container, at.field(list).index(index), context);
      run.inDoubt = inDoubt;
    }
    run.inDoubt = inDoubt;
  }
}

/** A rule on the pod that checks each container which sets `field`. */
export function containersWith(
  field: keyof AnyContainer,
  check: (container: AnyContainer, at: Place, spec: Draft<PodSpec>) => void,
): Rule<PodSpec> {
  return (spec, at) => checkContainersWith(field, check, spec, at, spec);
}
