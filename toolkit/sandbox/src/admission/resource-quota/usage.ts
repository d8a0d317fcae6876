/** What an object of any kind counts as in a quota. */
import { addQuantities, type Quantity } from "@kubewright/core-utils";
import type { ResourceQuota } from "@kubewright/core-v1";
import type { ApiObject } from "../../object.js";
import type { Server } from "../../server.js";
import { deviceClaims } from "./device-claims.js";
import { type Charge, charge, type Meter, type Scope } from "./meter.js";
import { pods } from "./pods.js";
import { services } from "./services.js";
import { volumeClaims } from "./volume-claims.js";

/** A kind whose count has a name besides `count/…`. */
const counted = (name: string): [string, Meter<never>] => [
  name,
  { measures: (other) => other === name, charges: () => [charge(name, 1)] },
];

const METERS: ReadonlyMap<string, Meter<never>> = new Map([
  ["pods", pods],
  ["persistentvolumeclaims", volumeClaims],
  ["services", services],
  ["resourceclaims.resource.k8s.io", deviceClaims],
  ...["configmaps", "replicationcontrollers", "resourcequotas", "secrets"].map(counted),
]);

/** No quota counts Events, in either of their groups. */
export function isCounted(key: string): boolean {
  return key !== "events" && key !== "events.events.k8s.io";
}

/** Charges by name. */
export type Usage = ReadonlyMap<string, Charge>;

/** `key` is that of the object's resource. */
export function usageOf(server: Server, key: string, object: ApiObject): Usage {
  const count = charge(`count/${key}`, 1);
  const usage = new Map<string, Charge>();
  if (!isCounted(key)) return usage;
  for (const next of [count, ...(METERS.get(key)?.charges(object as never, server) ?? [])]) {
    const first = usage.get(next.name);
    usage.set(next.name, first ? { ...first, amount: addQuantities(first.amount, next.amount) } : next);
  }
  return usage;
}

/** Whether an object lies in all of a quota's scopes. */
export function isInScopes(key: string, object: ApiObject, quota: ApiObject): boolean {
  const { scopes = [], scopeSelector } = (quota as ResourceQuota).spec ?? {};
  const all: Scope[] = [
    ...scopes.map((scopeName) => ({ scopeName, operator: "Exists" as const })),
    ...(scopeSelector?.matchExpressions ?? []),
  ];
  return all.every((scope) => METERS.get(key)?.isInScope?.(object as never, scope));
}

/** Whether any kind is charged under a name other than `count/…`. */
export function isMetered(name: string, server: Server): boolean {
  return [...METERS.values()].some((meter) => meter.measures(name, server));
}

export function times({ nanos, format }: Quantity, factor: number): Quantity {
  return { nanos: nanos * BigInt(factor), format };
}
