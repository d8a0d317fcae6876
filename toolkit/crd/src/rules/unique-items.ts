import { fingerprint } from "@kubewright/cel/shared/formats";
import type { Place } from "@kubewright/core-utils";
import { ifKnown, isObject, ratcheted } from "@kubewright/core-utils/rules";
import { itemKey } from "../json.js";
import type { Schema } from "../schema.js";
import { eachValueWhere } from "./walk.js";

const eachKeyedList = eachValueWhere((schema) => ["set", "map"].includes(schema["x-kubernetes-list-type"] ?? ""));

type OnFault = (report: () => void) => void;

function findFaults(schema: Schema, items: unknown, at: Place, onFault: OnFault): void {
  if (!Array.isArray(items)) return;
  const keys = schema["x-kubernetes-list-type"] === "map" ? (schema["x-kubernetes-list-map-keys"] ?? []) : undefined;
  const odd = keys ? at.separately(() => items.findIndex((item) => item !== null && !isObject(item))) : -1;
  if (odd >= 0) {
    onFault(() => at.index(odd).invalid("must be an object, since the list is of type map"));
    return;
  }
  const counts = new Map<string, number>();
  for (const index of items.keys()) {
    const identity = ifKnown(at, () => (keys ? itemKey(items[index], keys) : fingerprint(items[index])));
    if (identity === undefined) continue;
    const seen = counts.get(identity) ?? 0;
    counts.set(identity, seen + 1);
    // The server names only the first repeat of each item.
    if (seen !== 1) continue;
    onFault(() => at.index(index).duplicate(keys && `has the same ${keys.join(" and ")} as an earlier item`));
  }
}

/** Lists of type `set` and `map` hold no item twice. An object that already has a repeat anywhere may keep and add them. */
export function checkUniqueItems(schema: Schema, value: unknown, previous: unknown, at: Place): void {
  let hadRepeats = false;
  const search = (root: unknown, top: Place, onFault: OnFault) =>
    eachKeyedList(schema, root, top, (listSchema, items, place) => findFaults(listSchema, items, place, onFault));
  search(previous, at, () => {
    hadRepeats = true;
  });
  const check = (top: Place) => search(value, top, (report) => report());
  if (hadRepeats) ratcheted(at, check);
  else check(at);
}
