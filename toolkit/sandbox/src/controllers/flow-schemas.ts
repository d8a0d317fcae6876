import { valueAt } from "@kubewright/core-utils/rules";
import { isEqual } from "@kubewright/merge/shared";
import { patch } from "../writes/patch.js";
import { internalWrite } from "../writes/write.js";
import { withConditions } from "./conditions.js";
import type { Controller } from "./controller.js";

const SCHEMAS = "flowschemas.flowcontrol.apiserver.k8s.io";
const MANAGER = "api-priority-and-fairness-config-consumer-v1";
const LEVELS = "prioritylevelconfigurations.flowcontrol.apiserver.k8s.io";

/** Says of each FlowSchema whether its priority level exists. */
export const flowSchemas: Controller = {
  cares: ({ entry }) => entry.resource.key === SCHEMAS || entry.resource.key === LEVELS,
  async react(server) {
    for (const entry of server.store.all(SCHEMAS)) {
      const level = String(valueAt(entry.object, ["spec", "priorityLevelConfiguration", "name"]));
      const isFound = server.store.get(LEVELS, "", level) !== undefined;
      const old = (entry.object.status ?? {}) as { conditions?: { type?: string }[] };
      const status = withConditions(server, old, [["Dangling", !isFound, isFound ? "Found" : "NotFound"]]);
      if (isEqual(status, old)) continue;
      const { apiVersion, kind } = entry.object;
      const conditions = status.conditions?.filter(({ type }) => type === "Dangling");
      const body = { apiVersion, kind, metadata: { name: entry.name }, status: { conditions } };
      const write = { ...internalWrite(entry.resource, "", entry.name, MANAGER), subresource: "status" };
      await patch(server, write, { type: "apply", body, force: true });
    }
  },
};
