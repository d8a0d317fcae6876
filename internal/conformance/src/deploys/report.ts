import type { JsonObject } from "../json.js";
import { nameOf } from "../server/resource.js";
import type { Comparison, DeployReport } from "./run.js";

export const LEAST_AGREEMENT = 0.995;
const LONGEST_LINE = 400;

/** Each is a share of all that there was to compare. */
export interface Agreement {
  /** What the real cluster left undecided counts against it. */
  readonly verdicts: number;
  readonly stored: number;
}

const isFalseAlarm = ({ real, offline }: Comparison): boolean => !real && Boolean(offline);
const isMiss = ({ real, offline }: Comparison): boolean => Boolean(real) && !offline;
const share = (part: number, whole: number): number => (whole === 0 ? 0 : part / whole);

export function disagreementsOf({ comparisons }: DeployReport): Comparison[] {
  return comparisons.filter((one) => isFalseAlarm(one) || isMiss(one) || one.differences.flat().length > 0);
}

export function agreementOf({ comparisons, undecided }: DeployReport): Agreement {
  const agreed = comparisons.filter((one) => !isFalseAlarm(one) && !isMiss(one));
  const stored = comparisons.flatMap(({ differences }) => differences);
  return {
    verdicts: share(agreed.length, comparisons.length + undecided.length),
    stored: share(stored.filter((lines) => lines.length === 0).length, stored.length),
  };
}

/** One false alarm is too many. */
export function meetsTheBar(report: DeployReport): boolean {
  const { verdicts, stored } = agreementOf(report);
  return Math.min(verdicts, stored) >= LEAST_AGREEMENT && !report.comparisons.some(isFalseAlarm);
}

const titleOf = (input: JsonObject): string => `${input.kind} ${nameOf(input)}`;

function describe(comparison: Comparison, index: number): string[] {
  const { inputs, real, offline, differences } = comparison;
  const title = `${index + 1}. ${inputs.map(titleOf).join(", ")}`;
  if (isFalseAlarm(comparison)) return [`${title}: a false alarm`, `  ${offline}`];
  if (isMiss(comparison)) return [`${title}: a miss`, `  ${real}`];
  return [
    `${title}: stored otherwise`,
    ...differences
      .flat()
      .slice(0, 6)
      .map((line) => `  ${line}`),
  ];
}

export function formatDeploys(report: DeployReport): string {
  const { seed, objects, comparisons, undecided } = report;
  const { verdicts, stored } = agreementOf(report);
  const percent = (value: number) => `${Math.floor(value * 10_000) / 100}%`;
  const count = (holds: (one: Comparison) => unknown) => comparisons.filter(holds).length;
  const codes = comparisons.flatMap(({ real, offline }) => (real && offline ? offline.split(" ", 1) : []));
  const caught = [...new Set(codes)].sort().map((code) => `${code} ${codes.filter((one) => one === code).length}`);
  const findings = [
    ...disagreementsOf(report).flatMap(describe),
    ...undecided.map((one) => `Undecided: ${titleOf(one)}`),
  ];
  return [
    ...findings.map((line) => (line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line)),
    `Refused on both sides: ${caught.join(", ")}`,
    `Seed ${seed}, ${objects} objects: ${percent(verdicts)} of ${comparisons.length + undecided.length} verdicts agree. ` +
      `The cluster refused ${count(({ real }) => real)}; ${count(isMiss)} misses, ${count(isFalseAlarm)} false alarms, ${undecided.length} undecided.`,
    `${percent(stored)} of the ${comparisons.flatMap(({ differences }) => differences).length} objects that came up are stored alike, with all that controllers made for them.`,
  ].join("\n");
}
