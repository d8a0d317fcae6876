/** The server checks this while it validates a claim, so it is no plugin and cannot be switched off. */
import { formatPath, type Path, quote } from "@kubewright/core-utils";
import { valueAt } from "@kubewright/core-utils/rules";
import type { ApiObject } from "../object.js";
import { invalidObject, type WriteIssue } from "../status.js";
import type { Completion } from "../strategies/strategy.js";
import { SYSTEM } from "../writes/write.js";
import { issuesOf } from "./plugin.js";

const RESULTS = ["status", "allocation", "devices", "results"];

/** The first item of a list that asks for admin access, as the server looks no further. */
function firstAsking(object: ApiObject | undefined, list: Path): { index: number; path: Path } | undefined {
  const items = (valueAt(object, list) ?? []) as readonly object[];
  for (const [index, item] of items.entries()) {
    const field = [["exactly", "adminAccess"], ["adminAccess"]].find((path) => valueAt(item, path));
    if (field) return { index, path: [...list, index, ...field] };
  }
  return undefined;
}

/** Admin access to devices needs a label on the namespace. A release whose gate is off has dropped the field by now. */
export const checkAdminAccess: Completion<ApiObject> = (object, { server, write, old, errors }) => {
  if (server.release < 33 || write.user === SYSTEM || valueAt(old, RESULTS)) return;
  const requests = [...(object.kind === "ResourceClaim" ? [] : ["spec"]), "spec", "devices", "requests"];
  const asking = firstAsking(object, old ? RESULTS : requests);
  const label = `resource.${server.release >= 34 ? "kubernetes" : "k8s"}.io/admin-access`;
  if (!asking || server.store.get("namespaces", "", write.namespace)?.object.metadata.labels?.[label] === "true")
    return;

  const message = `needs the label ${label}: "true" on the namespace ${quote(write.namespace)}`;
  const field = formatPath([...(old ? RESULTS : ["spec", "devices", "requests"]), asking.index, "adminAccess"]);
  const issues = [
    ...issuesOf("admission/device-admin-access", [{ path: asking.path, field, message }]),
    ...(errors as readonly WriteIssue[]),
  ];
  throw invalidObject(write.resource, object.metadata.name, issues).because(issues);
};
