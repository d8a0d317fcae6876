/** In Kubernetes 1.31 a plain update can resize a Pod, given the gate. Later releases have a subresource for that. */
import { compareQuantities } from "@kubewright/core-utils";
import { type Draft, isGateOn, type Place } from "@kubewright/core-utils/rules";
import type { ResourceList } from "../defaults/resource-list.js";
import type { PodSpec } from "../generated/types.js";

type Spec = Draft<PodSpec>;

const resizable = ["cpu", "memory"];

function qualityOfService({ containers = [], initContainers = [] }: Spec): string {
  const amounts = [...containers, ...initContainers].flatMap(({ resources }) =>
    resizable.map((name) => ({ request: resources?.requests?.[name] ?? 0, limit: resources?.limits?.[name] ?? 0 })),
  );
  const isSet = (amount: string | number): boolean => compareQuantities(amount, 0) > 0;
  if (!amounts.some(({ request, limit }) => isSet(request) || isSet(limit))) return "BestEffort";
  const isFixed = amounts.every(({ request, limit }) => isSet(limit) && compareQuantities(request, limit) === 0);
  return isFixed ? "Guaranteed" : "Burstable";
}

/** A list that the old container lacks is not compared at all. */
function atOldSize(list: ResourceList | undefined, old: ResourceList | undefined): ResourceList | undefined {
  const others = Object.entries(list ?? {}).filter(([name]) => !resizable.includes(name));
  return old && Object.fromEntries([...others, ...Object.entries(old).filter(([name]) => resizable.includes(name))]);
}

/** Checks a resize, and gives `after` as it would be without it. */
export function withoutResize(after: Spec, before: Spec, at: Place): Spec {
  if (at.release > 31 || !isGateOn(at, "InPlacePodVerticalScaling")) return after;
  const old = qualityOfService(before);
  if (qualityOfService(after) !== old) {
    at.inside("containers").called("metadata").invalid(`a resize must keep the Pod's quality of service, ${old}`);
  }
  const containers = after.containers?.map((container, index) => {
    const { limits, requests } = before.containers?.[index]?.resources ?? {};
    const { resources } = container;
    return {
      ...container,
      resources: {
        ...resources,
        limits: atOldSize(resources?.limits, limits),
        requests: atOldSize(resources?.requests, requests),
      },
    };
  });
  return { ...after, containers };
}
