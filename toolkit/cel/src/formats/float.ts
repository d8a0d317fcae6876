const digits = (digit: string) => `${digit}+(?:_${digit}+)*`;
const mantissa = (digit: string) => `(?:${digits(digit)}(?:\\.(?:${digits(digit)})?)?|\\.${digits(digit)})`;
const EXPONENT = `[+-]?${digits("\\d")}`;

const DECIMAL = new RegExp(`^${mantissa("\\d")}(?:e${EXPONENT})?$`);
const HEXADECIMAL = new RegExp(`^0x(?:_(?!\\.))?${mantissa("[\\da-f]")}p${EXPONENT}$`);

function magnitudeOf(text: string): number {
  const plain = text.replaceAll("_", "");
  if (DECIMAL.test(text)) return Number(plain);
  if (!HEXADECIMAL.test(text)) return Number.NaN;
  const [significand = "", exponent] = plain.split("p");
  const [whole, fraction = ""] = significand.split(".");
  const units = Number(whole + fraction);
  return units && units * 2 ** (Number(exponent) - 4 * fraction.length);
}

/** A number as Go reads one: also in hexadecimal or with `_` between digits, and never by overflow. */
export function parseGoFloat(text: string): number | undefined {
  const unsigned = text.replace(/^[+-]/, "").toLowerCase();
  const sign = text.startsWith("-") ? -1 : 1;
  if (/^nan$/i.test(text)) return Number.NaN;
  if (unsigned === "inf" || unsigned === "infinity") return sign * Infinity;
  const magnitude = magnitudeOf(unsigned);
  return Number.isFinite(magnitude) ? sign * magnitude : undefined;
}
