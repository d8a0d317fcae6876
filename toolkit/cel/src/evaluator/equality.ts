import { isCelList, isCelType, isCelUint } from "@bufbuild/cel";
import { fingerprint } from "../formats/fingerprint.js";
import { callStandard } from "./standard.js";
import { cargoOf, entriesOf, identityOf, itemsOf, type Value } from "./values.js";

/** Equality as Kubernetes has it: when the left side is a list of type `set` or `map`, order does not count. */
export function equal(left: Value, right: Value): boolean {
  if (left === right) return true;
  if (isCelList(left)) return isCelList(right) && equalLists(left, right);
  if (typeof left === "string" || typeof right === "string") return false;

  const [leftEntries, rightEntries] = [entriesOf(left), entriesOf(right)];
  if (leftEntries || rightEntries) {
    if (!leftEntries || leftEntries.size !== rightEntries?.size) return false;
    const cargo = cargoOf(left);
    return [...leftEntries].every(([key, value]) => {
      const other = rightEntries.get(key);
      if (other !== undefined) return equal(value, other);
      return cargo?.type === "object" && cargo.content.needsNoCounterpart(String(key));
    });
  }
  const [leftCargo, rightCargo] = [cargoOf(left), cargoOf(right)];
  if (leftCargo?.type === "optional" && rightCargo?.type === "optional") {
    return equalIfSet(leftCargo.content, rightCargo.content);
  }
  return leftCargo || rightCargo ? identify(left) === identify(right) : callStandard("_==_", [left, right]) === true;
}

function equalIfSet(left: Value | undefined, right: Value | undefined): boolean {
  return left === undefined || right === undefined ? left === right : equal(left, right);
}

function equalLists(left: Value, right: Value): boolean {
  const [ours, theirs] = [itemsOf(left), itemsOf(right)];
  if (ours.length !== theirs.length) return false;
  const identity = identityOf(left);
  if (!identity) return ours.every((item, index) => equalIfSet(item, theirs[index]));
  const byIdentity = new Map(ours.map((item) => [identity(item), item]));
  return theirs.every((item) => equalIfSet(byIdentity.get(identity(item)), item));
}

/** Text that is the same for equal values, to look them up by. */
export function identify(value: Value): string {
  if (typeof value !== "object" || value === null) return fingerprint(value);
  if (isCelList(value)) return `[${itemsOf(value).map(identify).join()}]`;
  const entries = entriesOf(value);
  if (entries) return `{${[...entries].map(([key, item]) => `${identify(key)}:${identify(item)}`).sort()}}`;
  const cargo = cargoOf(value);
  if (cargo?.type === "optional") return `optional(${cargo.content === undefined ? "" : identify(cargo.content)})`;
  if (cargo) return `${cargo.type}(${fingerprint(cargo.type === "Quantity" ? cargo.content.nanos : cargo.content)})`;
  if (isCelUint(value)) return String(value.value);
  if (isCelType(value)) return value.name;
  return value instanceof Uint8Array ? `bytes(${value.join()})` : `time(${callStandard("string", [value])})`;
}

export function compare(left: Value, right: Value): number {
  if (callStandard("_<_", [left, right])) return -1;
  return callStandard("_>_", [left, right]) ? 1 : 0;
}
