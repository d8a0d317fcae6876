import { type ManagerOptions, recordUpdate } from "@kubewright/merge";
import type { ApiObject } from "../object.js";
import type { Server } from "../server.js";
import type { Write } from "./write.js";

export function managerOptions(server: Server, { resource, fieldManager, subresource }: Write): ManagerOptions {
  const metadata = resource.unownedByStatus ?? resource.keptByStatus ?? [];
  const ignored = subresource === "status" ? [["spec"], ...metadata] : resource.unowned;
  return { fieldManager, subresource, ignored, now: server.now() };
}

/** The object with the managers that any write but an apply leaves. */
export function tracked(server: Server, write: Write, old: ApiObject | undefined, object: ApiObject): ApiObject {
  return recordUpdate(write.resource.kind, old, object, managerOptions(server, write));
}
