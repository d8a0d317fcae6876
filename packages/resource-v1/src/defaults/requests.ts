import type { Draft } from "@kubewright/core-utils/rules";
import type { DeviceRequest, DeviceToleration, ExactDeviceRequest } from "../generated/types.js";

export function defaultTolerations(tolerations: Draft<DeviceToleration>[] = []): void {
  for (const toleration of tolerations) toleration.operator ??= "Equal";
}

export function defaultExactRequest(request: Draft<ExactDeviceRequest>): void {
  request.allocationMode ??= "ExactCount";
  if (request.allocationMode === "ExactCount") request.count ??= 1;
  defaultTolerations(request.tolerations);
}

export function defaultRequests(requests: Draft<DeviceRequest>[] = []): void {
  for (const { exactly, firstAvailable = [] } of requests) {
    if (exactly) defaultExactRequest(exactly);
    firstAvailable.forEach(defaultExactRequest);
  }
}
