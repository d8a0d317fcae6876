import { valueAt } from "@kubewright/core-utils/rules";
import type { ApiObject } from "../../object.js";
import type { Server } from "../../server.js";
import { hasGate } from "../plugin.js";
import { charge, type Meter } from "./meter.js";
import { DEVICE_CLASS_PREFIX } from "./pods.js";

const OF_CLASS = ".deviceclass.resource.k8s.io/devices";

/** A request for all devices counts as the most that one claim can be given. */
const MOST_DEVICES = 32;

/** In any version of the API. */
interface DeviceRequest {
  readonly deviceClassName?: string;
  readonly allocationMode?: string;
  readonly count?: number | bigint;
  readonly exactly?: DeviceRequest;
  readonly firstAvailable?: readonly DeviceRequest[];
}

export const deviceClaims: Meter<ApiObject> = {
  measures: (name) => name.endsWith(OF_CLASS),

  charges(claim, server) {
    const path = ["spec", "devices", "requests"];
    const requests = (valueAt(claim, path) ?? []) as readonly DeviceRequest[];
    return requests.flatMap((request, index) =>
      [...mostByClass(request)].flatMap(([deviceClass, count]) =>
        [deviceClass + OF_CLASS, ...extendedNames(server, claim, deviceClass)].map((name) =>
          charge(name, count, [...path, index]),
        ),
      ),
    );
  },
};

/** Any one of several alternatives may be chosen, so each class is charged for its largest. */
function mostByClass(request: DeviceRequest): Map<string, number> {
  const most = new Map<string, number>();
  const choices = request.firstAvailable?.length ? request.firstAvailable : [request.exactly ?? request];
  for (const { deviceClassName = "", allocationMode, count = 0 } of choices) {
    const devices = allocationMode === "All" ? MOST_DEVICES : Number(count);
    most.set(deviceClassName, Math.max(devices, most.get(deviceClassName) ?? 0));
  }
  return most;
}

/** A container can ask for the same devices under these names. The claim that is made for it is not charged again. */
function extendedNames(server: Server, { metadata }: ApiObject, deviceClass: string): string[] {
  if (server.release < 35 || !hasGate(server, "DRAExtendedResource")) return [];
  if (metadata.annotations?.["resource.kubernetes.io/extended-resource-claim"] === "true") return [];
  const stored = server.store.get("deviceclasses.resource.k8s.io", "", deviceClass)?.object;
  const alias = valueAt(stored, ["spec", "extendedResourceName"]);
  // A quota on the class's implicit name covers claims only if the class has an explicit one too.
  return alias ? [`requests.${DEVICE_CLASS_PREFIX}${deviceClass}`, `requests.${alias}`] : [];
}
