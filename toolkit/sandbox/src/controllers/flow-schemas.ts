import { valueAt } from "@kubewright/core-utils/rules";
import { isEqual } from "@kubewright/merge/shared";
import { withConditions } from "./conditions.js";
import { type Controller, edit } from "./controller.js";

const SCHEMAS = "flowschemas.flowcontrol.apiserver.k8s.io";
const LEVELS = "prioritylevelconfigurations.flowcontrol.apiserver.k8s.io";

/** Says of each FlowSchema whether its priority level exists. */
export const flowSchemas: Controller = {
  cares: ({ entry }) => entry.resource.key === SCHEMAS || entry.resource.key === LEVELS,
  async react(server) {
    for (const entry of server.store.all(SCHEMAS)) {
      const level = String(valueAt(entry.object, ["spec", "priorityLevelConfiguration", "name"]));
      const isFound = server.store.get(LEVELS, "", level) !== undefined;
      const old = entry.object.status ?? {};
      const status = withConditions(server, old, [["Dangling", !isFound, isFound ? "Found" : "NotFound"]]);
      if (isEqual(status, old)) continue;
      const options = { subresource: "status", fieldManager: "api-priority-and-fairness-config-consumer-v1" };
      await edit(server, entry, (live) => ({ ...live, status }), options);
    }
  },
};
