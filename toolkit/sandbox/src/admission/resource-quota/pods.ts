import { addQuantities, compareQuantities, type Path, type Quantity } from "@kubewright/core-utils";
import type { Container, Pod, PodSpec } from "@kubewright/core-v1";
import {
  isExtendedResource,
  isHugePageResource,
  isNativeResource,
  isPodResource,
} from "@kubewright/core-v1/shared/resources";
import type { Server } from "../../server.js";
import { qosClassOf } from "../../strategies/pod.js";
import { containersOf } from "../containers.js";
import { hasGate } from "../plugin.js";
import { pathOfLargest, podTotals, type Side } from "../pod-resources.js";
import { charge, type Meter, selectsClass } from "./meter.js";

const COMPUTE = ["cpu", "memory", "ephemeral-storage"];
const SIDES = ["requests", "limits"] as const;

/** From 1.35 on, the name under which a container asks for a device by its class. */
export const DEVICE_CLASS_PREFIX = "deviceclass.resource.kubernetes.io/";

const isDeviceClass = (name: string, release: number) => release >= 35 && name.startsWith(DEVICE_CLASS_PREFIX);

/** The names under which a quota limits one side of a resource. */
function quotaNames(side: Side, name: string, release: number): string[] {
  if (side === "limits") return COMPUTE.includes(name) ? [`limits.${name}`] : [];
  if (COMPUTE.includes(name) || isHugePageResource(name)) return [name, `requests.${name}`];
  return isExtendedResource(name) || isDeviceClass(name, release) ? [`requests.${name}`] : [];
}

export const pods: Meter<Pod> = {
  measures(quotaName, { release }) {
    const [, side = "requests", name = quotaName] = /^(requests|limits)\.(.*)/.exec(quotaName) ?? [];
    if (quotaName === "pods" || (quotaName.startsWith("requests.") && !isNativeResource(name))) return true;
    return quotaNames(side as Side, name, release).includes(quotaName);
  },

  charges(pod, server) {
    if (!pod.spec || pod.status?.phase === "Succeeded" || pod.status?.phase === "Failed") return [];
    const spec = hasGate(server, "InPlacePodVerticalScaling") ? whileResizing(pod, pod.spec) : pod.spec;
    const resources = SIDES.flatMap((side) =>
      [...withOverhead(spec, side, server)].flatMap(([name, amount]) => {
        const path = pathOfLargest(spec, side, name);
        return quotaNames(side, name, server.release).map((quotaName) => charge(quotaName, amount, path));
      }),
    );
    return [charge("pods", 1), ...resources];
  },

  isInScope({ spec, status }, scope) {
    const { scopeName } = scope;
    if (scopeName === "PriorityClass") return selectsClass(scope, [spec?.priorityClassName]);
    if (scopeName === "CrossNamespacePodAffinity") return looksAtOtherNamespaces(spec);
    const deadline = hasDeadline(spec) ? "Terminating" : "NotTerminating";
    const isBestEffort = (status?.qosClass ?? qosClassOf(spec)) === "BestEffort";
    return scopeName === deadline || scopeName === (isBestEffort ? "BestEffort" : "NotBestEffort");
  },
};

export function hasDeadline(spec: PodSpec | undefined): boolean {
  return spec?.activeDeadlineSeconds !== undefined;
}

/** Overhead raises a limit only where there is one. */
function withOverhead(spec: PodSpec, side: Side, { release }: Server): Map<string, Quantity> {
  const totals = podTotals(spec, side, (name) => isPodResource(name, release));
  for (const [name, overhead] of Object.entries(spec.overhead ?? {})) {
    const total = totals.get(name);
    if (side === "requests" || total?.nanos) totals.set(name, addQuantities(total ?? 0, overhead));
  }
  return totals;
}

/** Until a resize is done, a container counts with the larger of what it asks for and what it has. */
function whileResizing({ status }: Pod, spec: PodSpec): PodSpec {
  const statuses = [...(status?.containerStatuses ?? []), ...(status?.initContainerStatuses ?? [])];
  if (statuses.length === 0) return spec;
  const isGivenUp = status?.conditions?.some(
    ({ type, reason }) => type === "PodResizePending" && reason === "Infeasible",
  );
  const resized = (container: Container): Container => {
    const actual = statuses.find(({ name }) => name === container.name)?.resources;
    if (!actual) return container;
    const larger = (side: Side) => {
      const asked = Object.entries((!isGivenUp && container.resources?.[side]) || {});
      const above = asked.filter(([name, amount]) => compareQuantities(amount, actual[side]?.[name] ?? -1) > 0);
      return { ...actual[side], ...Object.fromEntries(above) };
    };
    return { ...container, resources: { requests: larger("requests"), limits: larger("limits") } };
  };
  return {
    ...spec,
    containers: (spec.containers ?? []).map(resized),
    initContainers: spec.initContainers?.map((one) => (one.restartPolicy === "Always" ? resized(one) : one)),
  };
}

function looksAtOtherNamespaces(spec: PodSpec | undefined): boolean {
  return [spec?.affinity?.podAffinity, spec?.affinity?.podAntiAffinity]
    .flatMap((side) => [
      ...(side?.requiredDuringSchedulingIgnoredDuringExecution ?? []),
      ...(side?.preferredDuringSchedulingIgnoredDuringExecution ?? []).map((one) => one.podAffinityTerm),
    ])
    .some((term) => term.namespaces?.length || term.namespaceSelector);
}

/** A quota on cpu or memory needs it stated by every container, unless the Pod has resources as a whole. */
export function unstatedResources(
  spec: PodSpec,
  limited: readonly string[],
  release: number,
): { readonly name: string; readonly path: Path }[] {
  if (SIDES.some((side) => Object.keys(spec.resources?.[side] ?? {}).length > 0)) return [];
  const containers = containersOf({ ...spec, ephemeralContainers: [] });
  return containers.flatMap(({ container, path }) =>
    SIDES.flatMap((side) =>
      ["cpu", "memory"].flatMap((resource) => {
        const name = quotaNames(side, resource, release).find((one) => limited.includes(one));
        const isStated = container.resources?.[side]?.[resource] !== undefined;
        return name && !isStated ? { name, path: [...path, "resources", side, resource] } : [];
      }),
    ),
  );
}
