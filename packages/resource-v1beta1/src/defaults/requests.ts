import type { Draft } from "@kubewright/core-utils/rules";
import { defaultExactRequest, defaultTolerations } from "@kubewright/resource-v1/shared";
import type { DeviceClaim } from "../generated/types.js";

export function defaultRequests(claim: Draft<DeviceClaim> | undefined, release: number): void {
  for (const request of claim?.requests ?? []) {
    // The server of 1.31 cannot tell false from an absent flag.
    if (release <= 31 && request.adminAccess === false) delete request.adminAccess;
    // Without a class, it can be a list of alternatives.
    if (request.deviceClassName !== undefined || release <= 32) defaultExactRequest(request);
    else defaultTolerations(request.tolerations);
    request.firstAvailable?.forEach(defaultExactRequest);
  }
}
