/** The string functions that the evaluator counts in UTF-16 units, or limits differently, and the regular expressions. */
import { isCelList } from "@bufbuild/cel";
import { compilePattern, patternFault } from "../../formats/pattern.js";
import { callStandard } from "../standard.js";
import { entriesOf, fail, integerOf, itemsOf, type Library, listOf, textOf, type Value } from "../values.js";

function position(value: Value | undefined, characters: readonly string[]): number {
  const index = Number(integerOf(value));
  return index >= 0 && index <= characters.length ? index : fail(`the index ${index} is outside the string`);
}

/** A limit that is absent or negative is no limit. */
function limitOf(value: Value | undefined): number {
  return value === undefined || integerOf(value) < 0n ? Infinity : Number(value);
}

function split(text: string, separator: string, mostParts: number): string[] {
  const parts = separator === "" ? [...text] : text.split(separator);
  if (mostParts >= parts.length) return parts;
  return mostParts === 0 ? [] : [...parts.slice(0, mostParts - 1), parts.slice(mostParts - 1).join(separator)];
}

function replace(text: string, old: string, replacement: string, most: number): string {
  let count = 0;
  const next = (found: string) => (count++ < most ? replacement : found);
  return old === "" ? text.replace(/(?:)/gu, next) : text.replaceAll(old, next);
}

/** `indexOf` and `lastIndexOf` on a string. */
export function searchText(method: "indexOf" | "lastIndexOf", text: string, part: string, start?: Value): bigint {
  const characters = [...text];
  const from = start === undefined ? undefined : Number(integerOf(start));
  if (from !== undefined && from < 0) fail(`the index ${from} is outside the string`);
  if (from !== undefined && part === "") return BigInt(from);
  if (from !== undefined && from >= characters.length) return -1n;
  const found = text[method](part, from === undefined ? undefined : characters.slice(0, from).join("").length);
  return BigInt(found < 0 ? found : [...text.slice(0, found)].length);
}

function patternOf(source: Value): Exclude<ReturnType<typeof compilePattern>, Error> {
  const pattern = compilePattern(textOf(source));
  if (!(pattern instanceof Error)) return pattern;
  // A pattern that a server might take is our shortcoming, and no error of the rule's.
  if (patternFault(textOf(source)) === undefined) throw pattern;
  return fail(pattern.message);
}

function findAll(text: Value, source: Value, most: number): string[] {
  const matcher = patternOf(source).matcher(textOf(text));
  const found: string[] = [];
  for (let lastEnd = -1; found.length < most && matcher.find(); lastEnd = matcher.end()) {
    // Go skips an empty match that touches the match before it.
    if (matcher.end() !== lastEnd) found.push(matcher.group() ?? "");
  }
  return found;
}

/** A value inside a list or map that `%s` prints, where strings have quotes. */
function printMember(value: Value): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "number") return value.toFixed(6);
  return printCollection(value) ?? textOf(callStandard("format", ["%s", listOf([value])], true));
}

function printCollection(value: Value): string | undefined {
  if (isCelList(value)) return `[${itemsOf(value).map(printMember).join(", ")}]`;
  const entries = entriesOf(value);
  return (
    entries &&
    `{${[...entries]
      .map((entry) => entry.map(printMember).join(":"))
      .sort()
      .join(", ")}}`
  );
}

export const strings: Library = {
  format(template, values) {
    const printable = itemsOf(values).map((value) => printCollection(value) ?? value);
    return callStandard("format", [template, listOf(printable)], true);
  },
  charAt(text, index) {
    const characters = [...textOf(text)];
    return characters[position(index, characters)] ?? "";
  },
  substring(text, start, end) {
    const characters = [...textOf(text)];
    const [from, to] = [position(start, characters), end === undefined ? characters.length : position(end, characters)];
    return from <= to ? characters.slice(from, to).join("") : fail("the substring ends before it starts");
  },
  split: (text, separator, most) => listOf(split(textOf(text), textOf(separator), limitOf(most))),
  replace: (text, old, replacement, most) => replace(textOf(text), textOf(old), textOf(replacement), limitOf(most)),
  matches: (text, source) => patternOf(source).test(textOf(text)),
  find: (text, source) => findAll(text, source, 1)[0] ?? "",
  findAll: (text, source, most) => listOf(findAll(text, source, limitOf(most))),
};
