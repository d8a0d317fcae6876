/** What the server adds to namespaces, signing requests, API services and device taints. */
import { formatTime } from "@kubewright/core-utils";
import type { Fields } from "@kubewright/core-utils/rules";
import type { Namespace } from "@kubewright/core-v1";
import type { Server } from "../server.js";
import type { Completion } from "./strategy.js";

/** Only the `finalize` subresource changes the finalizers of a namespace's spec. */
export const completeNamespace: Completion<Namespace> = (namespace, { old, write }) => {
  if (old && write.subresource !== "finalize") namespace.spec = old.spec;
};

export const completeSigningRequest: Completion<{ spec: Fields }> = (request, { old, write }) => {
  request.spec = old?.spec ?? { ...request.spec, ...write.user };
};

export const completeApiService: Completion<{ spec?: Fields; status?: Fields }> = (service, { old, server }) => {
  if (old || service.spec?.service) return;
  const lastTransitionTime = formatTime(server.now());
  const message = "this server serves it itself";
  service.status = {
    conditions: [{ type: "Available", status: "True", lastTransitionTime, reason: "Local", message }],
  };
};

export function datesTaints({ spec }: { spec?: { taint?: { timeAdded?: string | null } } }, server: Server): void {
  if (spec?.taint) spec.taint.timeAdded ??= formatTime(server.now());
}
