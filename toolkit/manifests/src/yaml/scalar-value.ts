import { fitsInt64, fromFloat, fromInteger } from "../numbers.js";

export type Scalar = string | number | bigint | boolean | null;

const WORDS = new Map<string, Scalar>();
for (const [value, spellings] of [
  [true, "y Y yes Yes YES on On ON true True TRUE"],
  [false, "n N no No NO off Off OFF false False FALSE"],
  [null, "~ null Null NULL"],
  [Number.POSITIVE_INFINITY, ".inf .Inf .INF +.inf +.Inf +.INF"],
  [Number.NEGATIVE_INFINITY, "-.inf -.Inf -.INF"],
  [Number.NaN, ".nan .NaN .NAN"],
] as const) {
  for (const spelling of spellings.split(" ")) WORDS.set(spelling, value);
}

const SMALL_DECIMAL = /^(?:0|[1-9]\d{0,14})$/;
const INTEGER = /^([-+]?)(0x[\da-f]+|0o[0-7]+|0b[01]+|0[0-7]*|[1-9]\d*)$/i;
const BINARY_WITH_INNER_SIGN = /^0b([-+])([01]+)$/;
const FLOAT = /^[-+]?(?:\.\d+|\d+(?:\.\d*)?)(?:e[-+]?\d+)?$/i;
const UNDERSCORE_NOT_BETWEEN_DIGITS = /\D_|_(?!\d)/;

function integerOf(text: string): bigint | undefined {
  const bare = text.replaceAll("_", "").replace(BINARY_WITH_INNER_SIGN, "$10b$2");
  const [, sign, digits] = INTEGER.exec(bare) ?? [];
  if (digits === undefined || digits.length > 1000) return undefined;
  const size = BigInt(/^0\d/.test(digits) ? `0o${digits}` : digits);
  const value = sign === "-" ? -size : size;
  return fitsInt64(value) || (sign === "" && size < 2n ** 64n) ? value : undefined;
}

function floatOf(text: string): number | undefined {
  if (text[0] === "." && UNDERSCORE_NOT_BETWEEN_DIGITS.test(text)) return undefined;
  const bare = text.replaceAll("_", "");
  return FLOAT.test(bare) && Number.isFinite(Number(bare)) ? Number(bare) : undefined;
}

/** The value of an unquoted scalar: YAML 1.1 without base 60 and timestamps, plus `0o` and exponents without a dot. */
export function resolvePlain(text: string): Scalar {
  if (text === "") return null;
  const first = text.charCodeAt(0);
  const isDigit = first >= 0x30 && first <= 0x39;
  if (isDigit && SMALL_DECIMAL.test(text)) return Number(text);
  if (!isDigit && text.length <= 5) {
    const word = WORDS.get(text);
    if (word !== undefined) return word;
  }
  if (!isDigit && first !== 0x2b && first !== 0x2d && first !== 0x2e) return text;
  if (/[^-+.\da-fox_]/i.test(text)) return text;
  const integer = integerOf(text);
  if (integer !== undefined) return fromInteger(integer);
  const float = floatOf(text);
  return float === undefined ? text : fromFloat(float);
}

export const STANDARD_TAG = "tag:yaml.org,2002:";
const BASE64 = /^[A-Za-z\d+/]*={0,2}$/;
const TIMESTAMP =
  /^\d{4}-\d\d?-\d\d?(?:[Tt]\d\d?:\d\d?:\d\d?(?:\.\d+)?(?:Z|[-+]\d\d:\d\d)| \d\d?:\d\d?:\d\d?(?:\.\d+)?)?$/;

/** The value of a scalar with a tag, or undefined if the two do not fit. A tag that kubectl does not know gives a string. */
export function resolveTagged(text: string, tag: string): Scalar | undefined {
  const value = resolvePlain(text);
  const isNumber = typeof value === "number" || typeof value === "bigint";
  switch (tag) {
    case `${STANDARD_TAG}null`:
      return value === null ? value : undefined;
    case `${STANDARD_TAG}bool`:
      return typeof value === "boolean" ? value : undefined;
    case `${STANDARD_TAG}int`:
      return isNumber && integerOf(text) !== undefined ? value : undefined;
    case `${STANDARD_TAG}float`:
      return isNumber ? fromFloat(Number(value)) : undefined;
    case `${STANDARD_TAG}timestamp`:
      return TIMESTAMP.test(text) ? text : undefined;
    case `${STANDARD_TAG}binary`: {
      const encoded = text.replace(/[\r\n]/g, "");
      return encoded.length % 4 === 0 && BASE64.test(encoded) ? Buffer.from(encoded, "base64").toString() : undefined;
    }
    default:
      return text;
  }
}

/** A float key is printed as Go prints a 32-bit float: fewest digits, with an exponent from a million up. */
function floatKey(value: number): string {
  const single = Math.fround(value);
  if (Number.isNaN(single)) return ".nan";
  if (!Number.isFinite(single)) return single > 0 ? ".inf" : "-.inf";
  if (Object.is(single, -0)) return "-0";
  let digits = 1;
  while (Math.fround(Number(single.toPrecision(digits))) !== single) digits++;
  const scientific = single.toExponential(digits - 1);
  const exponent = Number(scientific.slice(scientific.indexOf("e") + 1));
  return exponent < -4 || exponent >= 6 ? scientific.replace(/(e[-+])(\d)$/, "$10$2") : String(Number(scientific));
}

/** The JSON key for a key that YAML read from `text` as something other than a string, if it has one. */
export function keyName(key: unknown, text: string): string | undefined {
  if (typeof key === "boolean") return String(key);
  if (typeof key !== "number" && typeof key !== "bigint") return undefined;
  const integer = integerOf(text);
  if (integer === undefined) return floatKey(floatOf(text) ?? Number(key));
  return fitsInt64(integer) ? String(integer) : undefined;
}
