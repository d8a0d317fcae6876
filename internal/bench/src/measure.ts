import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import type { Comparison } from "./row.js";

export interface Sample {
  readonly wallMs: number;
  /** Over all threads. */
  readonly cpuMs: number;
  readonly peakBytes: number;
  readonly stdout: string;
}

/** The path of a compiled file in `programs/`. */
export function program(name: string): string {
  return fileURLToPath(new URL(`programs/${name}`, import.meta.url));
}

/** Runs Node in a new process. A run that fails is never a figure. */
export const runNode = (...args: string[]): Sample => runNodeUntil(0, args);

/** The same, for a run that must end with `exitCode`. */
export function runNodeUntil(exitCode: number, args: readonly string[]): Sample {
  const start = performance.now();
  const { status, signal, error, output } = spawnSync(
    process.execPath,
    ["--require", program("report-usage.cjs"), ...args],
    {
      stdio: ["ignore", "pipe", "pipe", "pipe"],
      encoding: "utf8",
      maxBuffer: 2 ** 28,
    },
  );
  const wallMs = performance.now() - start;
  if (error) throw error;
  const [, stdout, stderr, usage] = output;
  if (status !== exitCode)
    throw new Error(`node ${args.join(" ")} ended with ${signal ?? status}:\n${stderr}${stdout?.slice(0, 2000)}`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(usage ?? "") as NodeJS.ResourceUsage;
  return { wallMs, cpuMs: (userCPUTime + systemCPUTime) / 1000, peakBytes: maxRSS * 1024, stdout: stdout ?? "" };
}

export interface Samples<T> {
  readonly ours: readonly T[];
  readonly theirs: readonly T[];
}

/** Runs the two sides in turn, swapping who goes first, so that drift in the machine's speed falls on both. */
export function interleave<T>(rounds: number, sides: { ours(): T; theirs(): T }): Samples<T> {
  const samples = { ours: [] as T[], theirs: [] as T[] };
  for (let round = 0; round < rounds; round++) {
    const order = round % 2 === 0 ? (["ours", "theirs"] as const) : (["theirs", "ours"] as const);
    for (const side of order) samples[side].push(sides[side]());
  }
  return samples;
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? Number.NaN) + (sorted[Math.ceil(middle)] ?? Number.NaN)) / 2;
}

export function medians<T>(
  { ours, theirs }: Samples<T>,
  read: (sample: T) => number,
): Record<keyof Samples<T>, number> {
  return { ours: median(ours.map(read)), theirs: median(theirs.map(read)) };
}

/** Median wall times. The ratio of processor times goes beside them, as a busy machine disturbs it less. */
export function wallTimes(samples: Samples<Sample>): Pick<Comparison, "unit" | "ours" | "theirs" | "note"> {
  const cpu = medians(samples, (sample) => sample.cpuMs);
  return {
    unit: "ms",
    ...medians(samples, (sample) => sample.wallMs),
    note: `CPU ${(cpu.ours / cpu.theirs).toFixed(2)}×`,
  };
}
