import { once } from "../../once.js";
import type { Server } from "../../server.js";
import type { Entry } from "../../store/store.js";
import { type AdmissionPlugin, forbidIfAny } from "../plugin.js";
import type { Shortfall } from "./enforcement.js";

export type { Shortfall };

export const QUOTAS = "resourcequotas";
export const QUOTA_CONTROLLER = "resourcequota-controller";

const enforcement = once(() => import("./enforcement.js"));

/** What a write adds to a namespace must fit each of its quotas. */
export const resourceQuota: AdmissionPlugin = {
  name: "ResourceQuota",
  validate(request) {
    const { server, write, object } = request;
    if (!object || write.subresource || !server.store.hasIn(QUOTAS, write.namespace)) return;
    return enforcement().then(({ quotaFindings }) => {
      forbidIfAny(request, "admission/resource-quota", quotaFindings(request, object));
    });
  },
};

/** Each limit that `more` further copies of a stored object would exceed. It changes nothing. */
export async function quotaShortfalls(server: Server, entry: Entry, more: number): Promise<Shortfall[]> {
  if (!server.store.hasIn(QUOTAS, entry.namespace)) return [];
  return (await enforcement()).shortfallsOfCopies(server, entry, more);
}

/**
 * For a part of a cluster: what a saved quota reports beyond the objects at hand is taken to be used by others. Call it
 * once those objects are stored, and before controllers write the status anew.
 */
export async function adoptReportedUsage(server: Server): Promise<void> {
  if (!server.store.has(QUOTAS)) return;
  const { adoptStatus } = await import("./ledger.js");
  for (const quota of server.store.all(QUOTAS)) adoptStatus(server, quota);
}
