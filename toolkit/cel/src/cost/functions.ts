/** What the server expects a call to cost besides its arguments, and how large it expects the result to be. */
import type { Signature } from "../compiler/signatures.js";
import type { Type } from "../compiler/types.js";
import { either, exactly, plus, product, type Size, scan, search, times, UNBOUNDED, upTo } from "./sizes.js";

export interface Operand {
  readonly type: Type;
  readonly size: Size;
  /** The size, where it is known without a further look at the schema. */
  readonly knownSize: Size | undefined;
  /** Known only for a list that is read straight from the object. */
  readonly itemSize: Size;
  /** The value of an integer literal. */
  readonly literal: number | undefined;
}

export interface Price {
  readonly cost: number;
  readonly size?: Size | undefined;
}

/** A method's receiver is its first operand. A number is a price with no size, and `undefined` the price of 1. */
type Tariff = (operands: Operands, overload: Signature, release: number) => Price | number | undefined;
type Operands = readonly [Operand, Operand, Operand | undefined];

function tariffs(byNames: Readonly<Record<string, Tariff>>): ReadonlyMap<string, Tariff> {
  return new Map(Object.entries(byNames).flatMap(([names, tariff]) => names.split(" ").map((name) => [name, tariff])));
}

const takes = ({ parameters }: Signature, index: number, ...names: string[]) =>
  names.includes(parameters[index]?.name ?? "");
const compare = (left: Operand, right: Operand) => scan(Math.min(left.size.max, right.size.max));

/** CEL's own functions. */
const STANDARD = tariffs({
  "_!=_": ([left, right]) => compare(left, right),
  "_==_": ([left, right], _, release) => (release >= 32 ? equalOpaque(left, right) : undefined) ?? compare(left, right),
  "_<_ _<=_ _>_ _>=_": ([left, right], overload) =>
    takes(overload, 0, "string", "bytes") ? compare(left, right) : undefined,
  "_+_"([left, right], overload) {
    const size = plus(left.size, right.size);
    if (takes(overload, 0, "list")) return { cost: 1, size };
    return takes(overload, 0, "string", "bytes") ? { cost: scan(size.max), size } : undefined;
  },
  "@in": ([, holder], overload) => (takes(overload, 1, "list") ? holder.size.max : undefined),
  "startsWith endsWith": ([, part]) => scan(part.size.max),
  contains: ([text, part]) => times(scan(text.size.max), scan(part.size.max)),
  matches: ([text, pattern], { isMethod }) => (isMethod ? search(text.size.max, pattern.size.max) : undefined),
  format: ([template]) => scan(template.size.max),
  bytes: ([{ size }], overload) =>
    takes(overload, 0, "string") ? { cost: scan(size.max), size: { ...size, max: size.max * 4 } } : undefined,
  // The text of any other value has no bound, not even that of a number or of a string.
  string: ([{ size }], overload) =>
    takes(overload, 0, "bytes")
      ? { cost: scan(size.max), size: { ...size, min: Math.floor(size.min / 4) } }
      : undefined,
  "strings.quote": ([{ size }]) => ({ cost: scan(size.max), size: { min: size.min + 2, max: size.max * 2 + 2 } }),
});

function equalOpaque(left: Operand, right: Operand): number | undefined {
  if (left.type.name !== right.type.name) return undefined;
  if (left.type.name === "URL") return scan(right.knownSize?.max ?? 1);
  if (left.type.name === "Format") return 7;
  return ["IP", "CIDR", "Quantity", "Semver"].includes(left.type.name) ? 1 : undefined;
}

const twoScans = ({ size }: Operand) => Math.ceil(size.max * 0.2);
const parseIfText = (operand: Operand, overload: Signature, index: number) =>
  takes(overload, index, "string") ? scan(operand.size.max) : 0;
const newList = (size: Size, perItem = 1): Price => ({ cost: 11 + Math.ceil(times(size.max, perItem)), size });
const count = (operand: Operand | undefined, otherwise: number) => Math.max(operand?.literal ?? otherwise, 0);

/** The server takes the number of comparisons for the length of the result, too. */
export function sortPrice(size: Size, keyType: string | undefined): Price {
  return newList(product(size, size), ["string", "bytes", "dyn", "any"].includes(keyType ?? "") ? 2.1 : 2);
}

/** The libraries that Kubernetes adds. */
const LIBRARIES = tariffs({
  "isSorted sum min max indexOf lastIndexOf"([{ type, size, itemSize }]) {
    const item = type.parameters[0]?.name;
    if (item === undefined) return scan(size.max);
    return times(size.max, 1 + (item === "string" || item === "bytes" ? scan(itemSize.max) : 0));
  },
  "lowerAscii upperAscii substring trim": ([{ size }]) => ({ cost: scan(size.max), size }),
  replace: ([text, old, replacement = old]) => ({
    cost: twoScans(text),
    size: afterReplacing(text.size, old.size, replacement.size),
  }),
  split([text, , limit]) {
    const most = limit?.literal ?? text.size.max;
    return { cost: twoScans(text), size: upTo(most < 0 ? Infinity : most) };
  },
  join([list, separator], { parameters }) {
    const items = list.type.parameters.length > 0 ? product(list.size, list.itemSize) : exactly(0);
    const gaps = { min: Math.max(list.size.min - 1, 0), max: Math.max(list.size.max - 1, 0) };
    const size = parameters.length > 1 ? plus(items, product(gaps, separator.size)) : items;
    return { cost: scan(size.max), size };
  },
  "find findAll": ([{ size }, pattern]) => ({ cost: search(size.max, pattern.size.max), size: upTo(size.max) }),

  url: ([{ size }], _, release) => ({ cost: scan(size.max), size: release >= 32 ? size : undefined }),
  "cidr isIP isCIDR quantity isQuantity": ([text]) => scan(text.size.max),
  "semver isSemver": ([text], _, release) => (release >= 33 ? scan(text.size.max) : undefined),
  ip: ([text], { isMethod }) => (isMethod ? undefined : scan(text.size.max)),
  "ip.isCanonical": ([text]) => twoScans(text),
  containsIP: ([, other], overload) => 4 + parseIfText(other, overload, 1),
  containsCIDR: ([, other], overload) => 7 + parseIfText(other, overload, 1),
  validate: ([, text]) => 32 * scan(text.size.max),
  check: () => 350_000,
  "fieldSelector labelSelector": ([, { size }]) => 10 + scan(size.max) + 50 * Math.ceil(size.max / 2),
  includes: () => 48,

  "sets.contains sets.intersects": ([left, right]) => 1 + times(left.size.max, right.size.max),
  "sets.equivalent": ([left, right]) => 1 + 2 * times(left.size.max, right.size.max),
  "lists.range": ([length]) => newList(exactly(count(length, Infinity))),
  slice([list, start, end]) {
    const length = count(end, list.size.max) - count(start, 0);
    return newList(exactly(length < 0 ? Infinity : length));
  },
  reverse: ([list]) => newList(list.size),
  flatten: ([list, depth], { parameters }) => newList(list.size, parameters.length > 1 ? count(depth, Infinity) : 1),
  distinct: ([list]) => sortPrice(list.size, undefined),
  sort: ([list], { parameters }) => sortPrice(list.size, parameters[0]?.parameters[0]?.name),
});

/** Each end of the range supposes that the text is nothing but matches, if that moves it outwards. */
function afterReplacing(text: Size, old: Size, replacement: Size): Size {
  const replaced = (length: number, match: number, next: number, keepsLength: boolean) => {
    if (match === 0) return length + times(length + 1, next);
    return keepsLength ? length : times(Math.ceil(length / match) || Math.min(length, 1), next);
  };
  return {
    min: replaced(text.min, old.max, replacement.min, old.max <= replacement.min),
    max: replaced(text.max, old.min, replacement.max, replacement.max <= old.min),
  };
}

export const isLibraryFunction = (name: string): boolean => LIBRARIES.has(name);

const NO_OPERAND: Operand = {
  type: { name: "dyn", parameters: [] },
  size: UNBOUNDED,
  knownSize: undefined,
  itemSize: UNBOUNDED,
  literal: undefined,
};

/** With a `dyn` argument several overloads may fit. The call costs as much as the dearest. */
export function priceOfCall(overloads: readonly Signature[], operands: readonly Operand[], release: number): Price {
  const [first = NO_OPERAND, second = NO_OPERAND, third] = operands;
  let [cost, size]: [number, Size | undefined] = [0, undefined];
  for (const overload of overloads) {
    const tariff = STANDARD.get(overload.name) ?? LIBRARIES.get(overload.name);
    const found = tariff?.([first, second, third], overload, release) ?? 1;
    const price: Price = typeof found === "number" ? { cost: found } : found;
    cost = Math.max(cost, price.cost);
    if (price.size) size = either(size ?? price.size, price.size);
  }
  return { cost, size };
}
