import {
  isClusterError,
  isConfigError,
  isConflict,
  isConnectionError,
  isTimeout,
  isUnauthorized,
  type Outcome,
} from "@kubewright/client";
import { describeError, type ExitCode, exitCodes } from "../exit.js";
import type { Job } from "./job.js";

/** What is said of one object. All but `advice` may hold users' text. */
export interface Line {
  readonly label: string;
  /** Such as `created`, `failed` or `not applied`. */
  readonly state: string;
  readonly detail?: string | undefined;
  readonly advice?: string | undefined;
  /** Absent when all went well. */
  readonly exitCode?: ExitCode | undefined;
}

/** `Deployment shop/web`. */
export function labelOf({ resource, namespace, name }: Outcome): string {
  return `${resource.kind} ${namespace === undefined ? "" : `${namespace}/`}${name}`;
}

/** `skipped` is the state of an object that was never begun: `not applied`. */
export function lineOf(outcome: Outcome, skipped: string, { interrupts, flags }: Job): Line {
  const { state, error, note, leftSet, protectedAs } = outcome;
  const label = labelOf(outcome);
  if (error) return { label, ...failure(state, error) };
  if (state === "absent")
    return { label, state: "not found", exitCode: flags.ignoreNotFound === false ? exitCodes.refused : undefined };
  if (state === "skipped") {
    const why = interrupts.first.aborted
      ? { detail: "interrupted", exitCode: exitCodes.failed }
      : { exitCode: exitCodes.refused };
    return { label, state: leftSet ? "not pruned" : skipped, ...why };
  }
  return {
    label,
    state,
    detail: note,
    advice: protectedAs && `--prune-also ${protectedAs} requests it`,
  };
}

function failure(state: Outcome["state"], error: Error): Omit<Line, "label"> {
  const isOutOfReach = isConnectionError(error) || isTimeout(error) || isUnauthorized(error) || isConfigError(error);
  const detail = describeError(error);
  if (state === "unknown") return { state: "outcome unknown", detail, exitCode: exitCodes.failed };
  if (state !== "failed") return { state: `${state}, but not served`, detail, exitCode: exitCodes.refused };
  if (!isConflict(error) || error.conflicts.length === 0) {
    return { state, detail, exitCode: isClusterError(error) && !isOutOfReach ? exitCodes.refused : exitCodes.failed };
  }
  // The server gives each of several conflicts a line.
  return {
    state,
    detail: detail.replace(/\n(?:- )?/g, " "),
    advice: "--force-conflicts takes these fields over",
    exitCode: exitCodes.refused,
  };
}
