const SECOND = 1_000_000_000n;
const HOUR = 3600n * SECOND;

const GO_UNITS = new Map<string, bigint>([
  ["ns", 1n],
  ["us", 1000n],
  ["µs", 1000n],
  ["μs", 1000n],
  ["ms", 1_000_000n],
  ["s", SECOND],
  ["m", 60n * SECOND],
  ["h", HOUR],
]);

const SPELT_UNITS: readonly (readonly [RegExp, bigint])[] = [
  [/^(?:ns$|nano)/, 1n],
  [/^(?:[uµ]s$|micro)/, 1000n],
  [/^(?:ms$|milli)/, 1_000_000n],
  [/^(?:s$|sec)/, SECOND],
  [/^(?:m$|min)/, 60n * SECOND],
  [/^(?:hr?$|hour)/, HOUR],
  [/^(?:d$|day)/, 24n * HOUR],
  [/^(?:wk?$|week)/, 168n * HOUR],
];

/** Nanoseconds in a duration written as Go writes it, such as `1h30m` or `-1.5s`. */
export function parseGoDuration(text: string): bigint | undefined {
  const terms = text.replace(/^[+-]/, "");
  if (terms === "0") return 0n;
  let total = 0n;
  let read = 0;
  for (const [term, whole = "", fraction = "", unit = ""] of terms.matchAll(/(\d*)(?:\.(\d*))?([^\d.]+)/gy)) {
    const size = GO_UNITS.get(unit);
    if (size === undefined || whole + fraction === "") return undefined;
    total += (BigInt(whole + fraction) * size) / 10n ** BigInt(fraction.length);
    read += term.length;
  }
  if (text.startsWith("-")) total = -total;
  return read > 0 && read === terms.length && BigInt.asIntN(64, total) === total ? total : undefined;
}

/** Nanoseconds in a string of the format `duration`, which also takes any text that holds a term such as `3 days`. */
export function parseDuration(text: string): bigint | undefined {
  let total = parseGoDuration(text);
  if (total !== undefined) return total;
  for (const [, count = "", unit = ""] of text.matchAll(/(?<!\d)(\d+)[\t\n\f\r ]*([A-Za-zµ]+)/g)) {
    if (BigInt(count) >= 2n ** 63n) return undefined;
    const size = SPELT_UNITS.find(([spelling]) => spelling.test(unit.toLowerCase()))?.[1];
    if (size !== undefined) total = BigInt.asIntN(64, (total ?? 0n) + BigInt(count) * size);
  }
  return total;
}
