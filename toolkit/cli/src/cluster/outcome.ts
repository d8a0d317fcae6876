import {
  isClusterError,
  isConfigError,
  isConflict,
  isConnectionError,
  isTimeout,
  isUnauthorized,
} from "@kubewright/client";
import { describeError, type ExitCode, exitCodes } from "../exit.js";
import { escapeLines, escapeText } from "../terminal/escape.js";
import { print } from "../terminal/output.js";
import { grouped, styleFor } from "../terminal/style.js";
import { labelOf, type Target } from "./target.js";

/** What became of one object. */
export interface Outcome {
  readonly target: Target;
  /** Such as `created`, `failed` or `not applied`. */
  readonly state: string;
  readonly detail?: string | undefined;
  /** Absent when all went well. */
  readonly exitCode?: ExitCode | undefined;
}

/** Whether a write may have gone through although it failed: the answer was lost, or the server's own wait ran out. */
function isInDoubt(error: unknown): boolean {
  return (
    isConnectionError(error) ||
    isTimeout(error) ||
    (isClusterError(error) && [502, 504].includes(error.status?.code ?? 0))
  );
}

/** Whether the cluster is out of reach, so that every further request would fail in the same way. */
export function isOutOfReach(error: unknown): boolean {
  return isConnectionError(error) || isTimeout(error) || isUnauthorized(error) || isConfigError(error);
}

export function failure(target: Target, error: unknown): Outcome {
  const advice = isConflict(error) && error.conflicts.length > 0 ? "\n--force-conflicts takes these fields over" : "";
  return {
    target,
    state: isInDoubt(error) ? "outcome unknown" : "failed",
    detail: describeError(error) + advice,
    exitCode: isClusterError(error) && !isOutOfReach(error) ? exitCodes.refused : exitCodes.failed,
  };
}

export function exitCodeOf(outcomes: readonly Outcome[]): ExitCode {
  return outcomes.reduce((worst: number, { exitCode = exitCodes.ok }) => Math.max(worst, exitCode), 0) as ExitCode;
}

export async function printOutcomes(outcomes: readonly Outcome[]): Promise<void> {
  const style = styleFor(process.stdout);
  const lines = outcomes.map(({ target, state, detail, exitCode }) => {
    const colour = exitCode ? "red" : state === "unchanged" ? "dim" : "green";
    const why = detail ? `: ${escapeLines(detail).replaceAll("\n", "\n  ")}` : "";
    return `${escapeText(labelOf(target))} ${style(colour, state)}${why}\n`;
  });
  await print(lines.join(""));
}

/** `2 created, 1 unchanged`. */
export async function printSummary(outcomes: readonly Outcome[], isDryRun: boolean): Promise<void> {
  const counts = new Map<string, number>();
  for (const { state } of outcomes) counts.set(state, (counts.get(state) ?? 0) + 1);
  const parts = [...counts].map(([state, count]) => `${grouped(count)} ${state}`);
  await print(`${parts.join(", ")}${isDryRun ? " (dry run: nothing was changed)" : ""}\n`);
}
