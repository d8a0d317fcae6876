/** The order in which a strategic merge patch leaves a list. */
import type { Path } from "@kubewright/core-utils";
import { failAt } from "../errors.js";
import { member } from "../json.js";

type Identity = (item: unknown) => unknown;

export function identityBy(key: string | undefined, path: Path): Identity {
  if (key === undefined) return (item) => item;
  return (item) => {
    const value = member(item, key);
    return value === undefined ? failAt("mismatch", path, `has an item without its key, ${key}`) : value;
  };
}

function firstPlaces(items: readonly unknown[], identity: Identity): Map<unknown, number> {
  return new Map(items.map((item, index) => [identity(item), index] as const).reverse());
}

/**
 * The items that `order` names come in that order. Any other keeps its place before the named ones that followed it in
 * `original`, but comes after new ones.
 */
export function arranged(
  items: readonly unknown[],
  order: readonly unknown[],
  original: readonly unknown[],
  identity: Identity,
): unknown[] {
  const [wanted, was] = [firstPlaces(order, identity), firstPlaces(original, identity)];
  const placeIn = (places: typeof was, item: unknown) => places.get(identity(item)) ?? -1;
  const named = items.filter((item) => wanted.has(identity(item)));
  const others = items.filter((item) => !wanted.has(identity(item)));
  others.sort((a, b) => placeIn(was, a) - placeIn(was, b));

  const result: unknown[] = [];
  let next = 0;
  for (const item of named.sort((a, b) => placeIn(wanted, a) - placeIn(wanted, b))) {
    while (next < others.length && placeIn(was, others[next]) < placeIn(was, item)) result.push(others[next++]);
    result.push(item);
  }
  return [...result, ...others.slice(next)];
}

/** `$setElementOrder` must name the items that the patch gives, in the same order. */
export function checkOrder(given: unknown, order: readonly unknown[], identity: Identity, path: Path): void {
  if (!Array.isArray(given) || order.length === 0) return;
  const named = order.map(identity);
  let place = -1;
  for (const item of given.filter((one) => member(one, "$patch") === undefined)) {
    place = named.indexOf(identity(item), place + 1);
    if (place < 0) failAt("mismatch", path, "has items that $setElementOrder lacks, or has in another order");
  }
}
