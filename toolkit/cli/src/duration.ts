import { InvalidArgumentError } from "commander";

const UNIT_MS = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };
const DURATION_PART = /(\d+(?:\.\d+)?)(ms|s|m|h)/g;

/** In milliseconds. */
export function parseDuration(text: string): number {
  const parts = [...text.matchAll(DURATION_PART)];
  const ms = parts.reduce((sum, [, count, unit]) => sum + Number(count) * UNIT_MS[unit as keyof typeof UNIT_MS], 0);
  if (ms > 0 && text.replace(DURATION_PART, "") === "") return ms;
  throw new InvalidArgumentError("It must be a duration above 0, such as 90s or 1m30s.");
}
