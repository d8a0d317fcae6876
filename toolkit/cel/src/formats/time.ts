import { parseTime } from "@kubewright/core-utils";

export interface Instant {
  readonly seconds: bigint;
  readonly nanos: number;
}

/** Reads an RFC 3339 time, to the nanosecond. */
export function parseTimestamp(text: string): Instant | undefined {
  const date = parseTime(text);
  if (!date) return undefined;
  const fraction = /[.,](\d{1,9})/.exec(text)?.[1] ?? "";
  return { seconds: BigInt(Math.floor(date.getTime() / 1000)), nanos: Number(fraction.padEnd(9, "0")) };
}

export function parseDate(text: string): Instant | undefined {
  return /^\d{4}-\d\d-\d\d$/.test(text) ? parseTimestamp(`${text}T00:00:00Z`) : undefined;
}

/** The format `date-time` is looser than RFC 3339: either case, any offset, and any character before the fraction. */
export function isDateTime(text: string): boolean {
  const [date = "", time = ""] = text.toLowerCase().split("t");
  return (
    parseDate(date) !== undefined && /^(?:[01]\d|2[0-3])(?::[0-5]\d){2}(?:[^\n]\d+)?(?:z|[+-]\d\d:\d\d)$/u.test(time)
  );
}
