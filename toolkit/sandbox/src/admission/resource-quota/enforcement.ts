import { formatQuantity, type Path, parseQuantity, quote, subtractQuantities } from "@kubewright/core-utils";
import type { Pod, ResourceQuota } from "@kubewright/core-v1";
import type { ApiObject } from "../../object.js";
import type { Server } from "../../server.js";
import type { Entry } from "../../store/store.js";
import type { AdmissionRequest, Finding } from "../plugin.js";
import { usedOf } from "./ledger.js";
import type { Charge } from "./meter.js";
import { QUOTA_CONTROLLER, QUOTAS } from "./plugin.js";
import { hasDeadline, unstatedResources } from "./pods.js";
import { isInScopes, times, usageOf } from "./usage.js";

/** One limit of one quota that is too low. Amounts are quantities, such as `500m`. */
export interface Shortfall {
  readonly quota: string;
  /** Such as `requests.cpu`. */
  readonly name: string;
  readonly hard: string;
  readonly used: string;
  /** What one object adds. */
  readonly each: string;
  /** How many more objects this limit has room for. */
  readonly fitting: number;
  /** The field of the object that adds most. */
  readonly path: Path;
  readonly message: string;
}

/** Why the quotas of its namespace refuse a create or an update. */
export function quotaFindings({ server, write, oldObject }: AdmissionRequest, object: ApiObject): Finding[] {
  const { key } = write.resource;
  const spec = key === "pods" ? (object as Partial<Pod>).spec : undefined;
  // A deadline moves a Pod into another scope. No other update of it can change what it counts as.
  if (spec && oldObject && (server.release < 33 || hasDeadline(spec) === hasDeadline((oldObject as Partial<Pod>).spec)))
    return [];

  const charges = [...usageOf(server, key, object).values()];
  const before = oldObject && usageOf(server, key, oldObject);
  const growth = charges.map((one) => ({
    ...one,
    amount: subtractQuantities(one.amount, before?.get(one.name)?.amount ?? 0),
  }));
  const copies = (oldObject ? server.store.get(key, write.namespace, write.name) : write)?.replicas ?? 1;
  return quotasOver(server, write.namespace, key, object).flatMap((quota): Finding[] => {
    const unstated = spec ? unstatedResources(spec, Object.keys(hardOf(server, quota)), server.release) : [];
    const wasInScopes = oldObject && isInScopes(key, oldObject, quota.object);
    return [
      ...unstated.map(({ name, path }) => ({
        path,
        reason: "FieldValueRequired" as const,
        message: `must be set in every container, since the ResourceQuota ${quote(quota.name)} limits ${name}`,
      })),
      ...shortfalls(server, quota, wasInScopes ? growth : charges, copies),
    ];
  });
}

/** Each limit that `more` further copies of a stored object would exceed. */
export function shortfallsOfCopies(server: Server, { resource, namespace, object }: Entry, more: number): Shortfall[] {
  const charges = [...usageOf(server, resource.key, object).values()];
  return quotasOver(server, namespace, resource.key, object).flatMap((quota) =>
    shortfalls(server, quota, charges, more),
  );
}

function quotasOver({ store }: Server, namespace: string, key: string, object: ApiObject): Entry[] {
  return store.all(QUOTAS, namespace).filter((quota) => isInScopes(key, object, quota.object));
}

/** A server enforces the limits in the status, which the controller copies there. */
function hardOf({ controllers }: Server, quota: Entry): Readonly<Record<string, string | number>> {
  const { spec, status } = quota.object as ResourceQuota;
  return (controllers.isRunning(QUOTA_CONTROLLER) ? spec : status)?.hard ?? {};
}

/** What adds nothing always fits, even in a quota that is already exceeded. */
function shortfalls(server: Server, quota: Entry, charges: readonly Charge[], copies: number): Shortfall[] {
  const limits = hardOf(server, quota);
  return charges.flatMap(({ name, amount, path }) => {
    const limit = limits[name];
    if (limit === undefined || amount.nanos <= 0n) return [];
    const taken = usedOf(server, quota).get(name) ?? parseQuantity(0);
    const fitting = Math.max(0, Number(subtractQuantities(limit, taken).nanos / amount.nanos));
    if (copies <= fitting) return [];
    const [hard, used, each] = [formatQuantity(limit), formatQuantity(taken), formatQuantity(amount)];
    const total = formatQuantity(times(amount, copies));
    const needed = copies > 1 && each !== "1" ? `${total} (${copies} × ${each})` : total;
    const message = `needs ${needed} more of ${name}, and the ResourceQuota ${quote(quota.name)} allows ${hard}, of which ${used} is used`;
    return { quota: quota.name, name, hard, used, each, fitting, path, message };
  });
}
