import { isCelList } from "@bufbuild/cel";
import { compare, equal, identify } from "../equality.js";
import { callStandard } from "../standard.js";
import { fail, integerOf, itemsOf, type Library, listOf, textOf, type Value } from "../values.js";
import { searchText } from "./strings.js";

/** A number and a string, as in a list of int-or-strings, count as neither less nor greater. */
function order(left: Value, right: Value): number {
  return (typeof left === "string") === (typeof right === "string") ? compare(left, right) : 0;
}

function extreme(list: Value, direction: 1 | -1): Value {
  const items = itemsOf(list);
  if (items.length === 0) fail("an empty list has no least or greatest item");
  return items.reduce((best, item) => (order(item, best) === direction ? item : best));
}

const has = (list: Value) => (item: Value) => itemsOf(list).some((other) => equal(item, other));
const containsAll = (list: Value, others: Value) => itemsOf(others).every(has(list));

function flatten(list: Value, depth: bigint): Value[] {
  return itemsOf(list).flatMap((item) => (depth > 0n && isCelList(item) ? flatten(item, depth - 1n) : [item]));
}

export const lists: Library = {
  isSorted: (list) =>
    itemsOf(list).every((item, index, items) => index === 0 || order(items[index - 1] ?? null, item) <= 0),
  min: (list) => extreme(list, -1),
  max: (list) => extreme(list, 1),
  // `zero` comes from the list's static type: an empty list does not show whether it sums to 0, 0.0 or 0s.
  sum(list, zero) {
    const items = itemsOf(list);
    return items.length === 0 ? zero : items.reduce((total, item) => callStandard("_+_", [total, item]));
  },
  indexOf: (holder, item, start) =>
    typeof holder === "string"
      ? searchText("indexOf", holder, textOf(item), start)
      : BigInt(itemsOf(holder).findIndex((other) => equal(other, item))),
  lastIndexOf: (holder, item, start) =>
    typeof holder === "string"
      ? searchText("lastIndexOf", holder, textOf(item), start)
      : BigInt(itemsOf(holder).findLastIndex((other) => equal(other, item))),

  "sets.contains": containsAll,
  "sets.equivalent": (left, right) => containsAll(left, right) && containsAll(right, left),
  "sets.intersects": (left, right) => itemsOf(left).some(has(right)),

  slice(list, start, end) {
    const [items, from, to] = [itemsOf(list), Number(integerOf(start)), Number(integerOf(end))];
    return from >= 0 && from <= to && to <= items.length
      ? listOf(items.slice(from, to))
      : fail("the slice is outside the list");
  },
  flatten: (list, depth = 1n) =>
    integerOf(depth) < 0n ? fail("the depth is negative") : listOf(flatten(list, integerOf(depth))),
  reverse: (list) => listOf(itemsOf(list).toReversed()),
  distinct: (list) => listOf([...new Map(itemsOf(list).map((item) => [identify(item), item])).values()]),
  sort: (list) => listOf(itemsOf(list).toSorted(compare)),
  "lists.range": (length) => listOf(Array.from({ length: Number(integerOf(length)) }, (_, index) => BigInt(index))),
};
