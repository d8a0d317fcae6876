import { builtInKinds } from "@kubewright/catalog";
import { formatQuantity, groupOf } from "@kubewright/core-utils";
import { valueAt } from "@kubewright/core-utils/rules";
import type { ResourceQuota, ResourceQuotaStatus } from "@kubewright/core-v1";
import type { Server } from "../../server.js";
import type { Entry } from "../../store/store.js";
import { DEFINITIONS } from "../../writes/delete.js";
import { usedOf } from "./ledger.js";
import { isCounted, isMetered } from "./usage.js";

/** A quota's limits, and what is used of each. A name that the server cannot count has a limit and no use. */
export async function statusOf(server: Server, quota: Entry): Promise<ResourceQuotaStatus> {
  const { hard } = (quota.object as ResourceQuota).spec ?? {};
  const totals = usedOf(server, quota);
  const used: Record<string, string> = {};
  for (const name in hard) {
    const isKnown = totals.has(name) || isMetered(name, server) || (await isCountOfResource(server, name));
    if (isKnown) used[name] = formatQuantity(totals.get(name) ?? 0);
  }
  return { ...(hard && { hard }), ...(Object.keys(used).length > 0 && { used }) };
}

/** Such as `count/deployments.apps`. */
async function isCountOfResource({ store, resources }: Server, name: string): Promise<boolean> {
  const [, key, plural = "", group = ""] = /^count\/(([^.]+)(?:\.(.+))?)$/.exec(name) ?? [];
  if (!key || !isCounted(key)) return false;
  if (valueAt(store.get(DEFINITIONS, "", key)?.object, ["spec", "scope"]) === "Namespaced") return true;
  const versions = builtInKinds.filter((entry) => entry.plural === plural && groupOf(entry.apiVersion) === group);
  const served = await Promise.all(versions.map(({ apiVersion }) => resources.find(apiVersion, plural)));
  return served.some((resource) => resource?.isStored && resource.kind.namespaced);
}
