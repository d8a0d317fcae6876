import { randomUUID } from "node:crypto";

/** Marks a string that stands for an integer while JSON's own functions do the rest. No data can hold it by chance. */
const MARK = randomUUID();
const MARKED_INTEGER = new RegExp(`"${MARK}(-?\\d+)"`, "g");

/** The server reads an apply body as YAML, which refuses these characters or folds them into a space. */
const UNSAFE_IN_YAML = /[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g;

/** JSON that the server reads back as exactly this value, bigints included. */
export function encodeJson(value: unknown): string {
  return JSON.stringify(value, (key, item: unknown) => {
    if (typeof item === "number" && !Number.isFinite(item)) {
      // JSON would write null, which in a patch deletes the field.
      throw new TypeError(`The field "${key}" is ${item}, which JSON cannot hold.`);
    }
    return typeof item === "bigint" ? `${MARK}${item}` : item;
  })
    .replace(MARKED_INTEGER, "$1")
    .replace(UNSAFE_IN_YAML, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

const MAY_HOLD_LONG_INTEGER = /[:,[]\s*-?\d{16}/;
const ESCAPE_QUOTE_OR_NUMBER = /\\.|"|-?\d[\d.eE+-]*/g;

/** Parses JSON. An integer that a number cannot hold becomes a bigint, so that writing it back changes nothing. */
export function decodeJson(text: string): unknown {
  if (!MAY_HOLD_LONG_INTEGER.test(text)) return JSON.parse(text);
  let inString = false;
  const marked = text.replace(ESCAPE_QUOTE_OR_NUMBER, (token) => {
    if (token === '"') inString = !inString;
    const isLong = !inString && /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token));
    return isLong ? `"${MARK}${token}"` : token;
  });
  return JSON.parse(marked, (_key, item: unknown) =>
    typeof item === "string" && item.startsWith(MARK) ? BigInt(item.slice(MARK.length)) : item,
  );
}

/** A key's value, where `constructor` and `__proto__` are keys like any other. */
export function own(record: Record<string, unknown>, key: string): unknown {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}
