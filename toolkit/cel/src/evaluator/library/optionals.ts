import { isCelList } from "@bufbuild/cel";
import { equal } from "../equality.js";
import { duration, entriesOf, fail, itemsOf, type Library, listOf, optional, unload, type Value } from "../values.js";

const ZERO_VALUES: readonly Value[] = [null, false, 0n, "", new Uint8Array(), duration(0n)];

function isZero(value: Value): boolean {
  if (isCelList(value)) return value.size === 0;
  return entriesOf(value)?.size === 0 || ZERO_VALUES.some((zero) => equal(zero, value));
}

function unwrap(optionals: Value): Value {
  const contents = itemsOf(optionals).map((item) => unload("optional", item));
  return listOf(contents.filter((content) => content !== undefined));
}

/** `or` and `orValue` are not here: they evaluate their argument only when they need it. */
export const optionals: Library = {
  "optional.of": (value) => optional(value),
  "optional.ofNonZeroValue": (value) => optional(isZero(value) ? undefined : value),
  "optional.none": () => optional(),
  "optional.unwrap": unwrap,
  unwrapOpt: unwrap,
  hasValue: (holder) => unload("optional", holder) !== undefined,
  value(holder) {
    const content = unload("optional", holder);
    return content === undefined ? fail("value() was called on an empty optional") : content;
  },
  first: (list) => optional(itemsOf(list)[0]),
  last: (list) => optional(itemsOf(list).at(-1)),
};
