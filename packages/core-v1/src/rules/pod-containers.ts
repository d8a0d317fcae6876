/** Ways through the three lists of containers that a pod has. */
import { type Draft, each, fields, isFullyKnown, type Place, type Rule } from "@kubewright/core-utils/rules";
import type { EphemeralContainer, PodSpec } from "../generated/types.js";

/** An ephemeral container has every field of the other two sorts. */
export type AnyContainer = Draft<EphemeralContainer>;

export const containerLists = ["initContainers", "containers", "ephemeralContainers"] as const;

export function allContainers(spec: Draft<PodSpec>): AnyContainer[] {
  return containerLists.flatMap((list) => spec[list] ?? []);
}

// Engines read a named field faster than `spec[list]`.
function containersIn(spec: Draft<PodSpec>, list: (typeof containerLists)[number]): AnyContainer[] | undefined {
  if (list === "containers") return spec.containers;
  return list === "initContainers" ? spec.initContainers : spec.ephemeralContainers;
}

type ContainerCheck<Context> = (container: AnyContainer, at: Place, context: Context) => void;

/** Checks each container that sets `field` against `context`, which is usually the pod. `at` is the pod's spec. */
export function checkContainersWith<Context>(
  field: keyof AnyContainer,
  check: ContainerCheck<Context>,
  spec: Draft<PodSpec>,
  at: Place,
  context: Context,
): void {
  if (!isFullyKnown(at)) {
    stepwise(field, check, context)(spec, at);
    return;
  }
  for (const list of containerLists) {
    const containers = containersIn(spec, list);
    for (let index = 0; containers && index < containers.length; index++) {
      const container = containers[index] as AnyContainer;
      if (container[field] !== undefined) check(container, at.field(list).index(index), context);
    }
  }
}

/** Gives each container a step of its own. It is slower, and needed only where something is not known. */
function stepwise<Context>(field: keyof AnyContainer, check: ContainerCheck<Context>, context: Context): Rule<PodSpec> {
  const list = each<AnyContainer>((container, at) => container[field] !== undefined && check(container, at, context));
  return fields({ initContainers: list, containers: list, ephemeralContainers: list });
}

/** A rule on the pod that checks each container which sets `field`. */
export function containersWith(
  field: keyof AnyContainer,
  check: (container: AnyContainer, at: Place, spec: Draft<PodSpec>) => void,
): Rule<PodSpec> {
  return (spec, at) => checkContainersWith(field, check, spec, at, spec);
}
