import type { SequenceReport } from "./run.js";
import { describeStep } from "./step.js";

export const LEAST_AGREEMENT = 0.995;
const LONGEST_LINE = 400;

/** A sequence ends at its first disagreement, so each counts as one step. */
export function agreementOf({ steps, disagreements }: SequenceReport): number {
  return steps === 0 ? 0 : 1 - disagreements.length / steps;
}

/** The first `whole` disagreements come with all their steps, and the others with their last. */
export function formatSequences(report: SequenceReport, whole: number): string {
  const findings = report.disagreements.flatMap(({ type, steps, differences }, index) => [
    type,
    ...steps.slice(index < whole ? 0 : -1).map((step) => `  ${describeStep(step)}`),
    ...differences.slice(0, 6).map((line) => `    ${line}`),
  ]);
  const statuses = [...report.statuses].sort(([a], [b]) => a - b).map(([status, count]) => `${status}: ${count}`);
  const percent = Math.floor(agreementOf(report) * 10_000) / 100;
  return [
    ...findings.map((line) => (line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line)),
    `The server's answers: ${statuses.join(", ")}`,
    `Seed ${report.seed}: ${percent}% of ${report.steps} steps agree, over ${report.kinds} kinds and versions.`,
  ].join("\n");
}
