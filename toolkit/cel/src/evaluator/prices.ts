/**
 * What a call costs when it runs, in the server's units, given the sizes of its arguments. Where the two differ these are the lower,
 * so that what exceeds a limit here exceeds it there.
 */
import { scan, search, times } from "../cost/sizes.js";

/** The most that one evaluation may cost, and that all of an object's rules may cost together. */
export const RUN_LIMITS = { rule: 1_000_000, object: 10_000_000 } as const;

/** `kind` is the first argument's type: `string`, `bytes`, `list` or something else. */
type Price = (kind: string, first: number, second: number) => number;

const isText = (kind: string) => kind === "string" || kind === "bytes";

const PRICES = new Map<string, Price>();

function price(names: string, rule: Price): void {
  for (const name of names.split(" ")) PRICES.set(name, rule);
}

price("_==_ _!=_", (_, first, second) => scan(Math.min(first, second)));
price("_<_ _<=_ _>_ _>=_", (kind, first, second) => (isText(kind) ? scan(Math.min(first, second)) : 1));
price("_+_", (kind, first, second) => (isText(kind) ? scan(first + second) : 1));
price("startsWith endsWith", (_, first, second) => scan(Math.min(first, second)));
price("contains", (_, first, second) => times(scan(first), scan(second)));
price("matches find findAll", (_, text, pattern) => search(text, pattern));
price("url lowerAscii upperAscii substring trim format strings.quote quantity isQuantity", (_, text) => scan(text));
price("replace split", (_, text) => scan(2 * text));
price("isSorted sum min max indexOf lastIndexOf", (_, size) => Math.floor(size * 0.1));
price("sets.contains sets.intersects", (_, first, second) => 1 + times(first, second));
price("sets.equivalent", (_, first, second) => 1 + 2 * times(first, second));
price("lists.range reverse slice flatten distinct sort", (_, size) => scan(size));
price("_?_:_ _&&_ _||_ or orValue join dyn", () => 0);

export function priceOf(name: string): Price {
  return PRICES.get(name) ?? (() => 1);
}
