/** @deprecated For version 1.0.0 of the networking and discovery groups, which leave the ratcheting of addresses to these. */
import { type Check, oldObject, type Place, ratcheting } from "@kubewright/core-utils/rules";
import { ipAddress, ipRange, reachable } from "./ip-addresses.js";

export { readLegacyCIDR, readLegacyIP } from "./ip-addresses.js";

const stringsByObject = new WeakMap<object, ReadonlySet<unknown>>();

function leaves(value: unknown): unknown[] {
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(leaves) : [value];
}

export function isKept(text: string, at: Place): boolean {
  const previous = oldObject<object>(at);
  if (!previous) return false;
  if (!stringsByObject.has(previous)) stringsByObject.set(previous, new Set(leaves(previous)));
  return stringsByObject.get(previous)?.has(text) ?? false;
}

export const legacyIP: Check<string> = ratcheting(() => isKept, ipAddress);
export const legacyCIDR: Check<string> = ratcheting(() => isKept, ipRange);
export const reachableIP: Check<string> = reachable(legacyIP);
