import { type Check, type Draft, ifKnown, newObject, ratcheting, sameValue } from "@kubewright/core-utils/rules";
import type { DeviceClass } from "../generated/types.js";

/** From 1.35, `check` is excused in a class that keeps the whole of this list. */
export function unlessClassKeeps<Value>(list: "config" | "selectors", check: Check<Value>): Check<Value> {
  return ratcheting((old: Draft<DeviceClass>, at) => {
    const had = old.spec?.[list];
    if (at.release < 35 || !had) return false;
    return ifKnown(at, () => sameValue(newObject<DeviceClass>(at).spec?.[list], had)) ?? true;
  }, check);
}
