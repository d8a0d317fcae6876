import { isEqual } from "@kubewright/merge/shared";
import { QUOTA_CONTROLLER, QUOTAS } from "../admission/resource-quota/plugin.js";
import { once } from "../once.js";
import { type Controller, edit } from "./controller.js";

const statuses = once(() => import("../admission/resource-quota/status.js"));

/** Keeps each quota's limits, and what is used of them, in its status. */
export const resourceQuotas: Controller = {
  name: QUOTA_CONTROLLER,
  cares: ({ entry }, store) => store.hasIn(QUOTAS, entry.namespace),
  async react(server, { entry }) {
    const { statusOf } = await statuses();
    for (const quota of server.store.all(QUOTAS, entry.namespace)) {
      const status = await statusOf(server, quota);
      if (isEqual(status, quota.object.status)) continue;
      await edit(server, quota, (live) => ({ ...live, status }), { subresource: "status" });
    }
  },
};
