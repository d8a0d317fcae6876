// The server's parser also takes a one-digit hour and a comma before the fraction.
const syntax = /^(\d{4})-(\d\d)-(\d\d)T(\d\d?):(\d\d):(\d\d)(?:[.,](\d+))?(?:Z|([+-])(\d\d):(\d\d))$/;

/** Reads an RFC 3339 time, to the millisecond; undefined for other text. */
export function parseTime(text: string): Date | undefined {
  const match = syntax.exec(text);
  if (!match) return undefined;
  const part = (index: number): number => Number(match[index] ?? 0);
  if (part(4) > 23 || part(5) > 59 || part(6) > 59 || part(9) > 24 || part(10) > 60) return undefined;
  const date = new Date(0);
  date.setUTCFullYear(part(1), part(2) - 1, part(3));
  if (date.getUTCMonth() !== part(2) - 1) return undefined;
  const offset = (match[8] === "-" ? -1 : 1) * (part(9) * 60 + part(10));
  date.setUTCHours(part(4), part(5) - offset, part(6), Number((match[7] ?? "").padEnd(3, "0").slice(0, 3)));
  return date;
}

/** Whether `parseTime` can read the text. */
export function isTime(text: string): boolean {
  return parseTime(text) !== undefined;
}

/** A MicroTime has exactly six digits after the seconds. */
export function isMicroTime(text: string): boolean {
  return /[.,]\d{6}[Z+-]/.test(text) && isTime(text);
}

/** Whole seconds in UTC, as the server writes a Time. */
export function formatTime(date: Date): string {
  return `${date.toISOString().slice(0, -5)}Z`;
}

/** Six fraction digits in UTC, as the server demands of a MicroTime. */
export function formatMicroTime(date: Date): string {
  return `${date.toISOString().slice(0, -1)}000Z`;
}

const asWritten = /^[\d-]{10}T[\d:]{8}Z$/;

/** A Time or MicroTime as the server writes it back. */
export function normalizeTime(text: string, type: "time" | "microTime"): string {
  const date = type === "time" && asWritten.test(text) ? undefined : parseTime(text);
  if (!date) return text;
  return type === "time" ? formatTime(date) : formatTime(date).replace("Z", `.${syntax.exec(text)?.[7]}Z`);
}
