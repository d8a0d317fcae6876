/** Cron schedules: five fields, a name such as `@daily`, or `@every` and a duration. */
import { type TextFormat, textFormat } from "@kubewright/core-utils";

interface Column {
  readonly name: string;
  readonly least: number;
  readonly most: number;
  /** Names for the numbers, from `least` on. */
  readonly words?: readonly string[];
}

const columns: readonly Column[] = [
  { name: "minute", least: 0, most: 59 },
  { name: "hour", least: 0, most: 23 },
  { name: "day of the month", least: 1, most: 31 },
  { name: "month", least: 1, most: 12, words: "jan feb mar apr may jun jul aug sep oct nov dec".split(" ") },
  { name: "day of the week", least: 0, most: 6, words: "sun mon tue wed thu fri sat".split(" ") },
];

const named = ["@yearly", "@annually", "@monthly", "@weekly", "@daily", "@midnight", "@hourly"];

const readNumber = (text: string): number => (/^\+?\d+$/.test(text) ? Number(text) : Number.NaN);

function readValue(text: string, { least, words = [] }: Column): number {
  const index = words.indexOf(text.toLowerCase());
  return index < 0 ? readNumber(text) : least + index;
}

function isRange(text: string, column: Column): boolean {
  const [span = "", step, extra] = text.split("/");
  const isStep = step === undefined || (readNumber(step) > 0 && readNumber(step) < 2 ** 63);
  if (extra !== undefined || !isStep) return false;
  const [from = "", to = from, third] = span.split("-");
  // The server reads no further than a wildcard.
  if (from === "*" || from === "?") return true;
  const [start, end] = [readValue(from, column), readValue(to, column)];
  return third === undefined && column.least <= start && start <= end && end <= column.most;
}

const nanosIn: Readonly<Record<string, number>> = {
  ns: 1,
  us: 1e3,
  µs: 1e3,
  μs: 1e3,
  ms: 1e6,
  s: 1e9,
  m: 6e10,
  h: 36e11,
};

function isDuration(text: string): boolean {
  const terms = text.replace(/^[-+]/, "");
  let [read, nanos] = [0, 0];
  for (const [term, amount, unit = ""] of terms.matchAll(/(\d+(?:\.\d*)?|\.\d+)([nuµμm]?s|m|h)/gy)) {
    read += term.length;
    nanos += Number(amount) * (nanosIn[unit] ?? 0);
  }
  return terms === "0" || (read > 0 && read === terms.length && nanos <= 2 ** 63);
}

export const cronSchedule: TextFormat = textFormat((text) => {
  if (text.startsWith("@every ")) {
    return isDuration(text.slice("@every ".length)) ? undefined : 'must have a duration such as 1h30m after "@every"';
  }
  if (text.startsWith("@"))
    return named.includes(text) ? undefined : `must be five fields, or one of ${named.join(", ")}`;
  const parts = text.split(/\p{White_Space}+/u).filter(Boolean);
  if (parts.length !== columns.length) return `must have five fields: ${columns.map(({ name }) => name).join(", ")}`;
  const faulty = columns.find((column, index) =>
    parts[index]?.split(",").some((range) => range && !isRange(range, column)),
  );
  if (!faulty) return undefined;
  return `the ${faulty.name} must be "*" or numbers and ranges from ${faulty.least} to ${faulty.most}, each with an optional step such as /2`;
});
