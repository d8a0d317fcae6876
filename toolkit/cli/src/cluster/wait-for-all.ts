import { isTimeout, isWaitFailed, type Outcome } from "@kubewright/client";
import pLimit from "p-limit";
import { describeError, exitCodes } from "../exit.js";
import { grouped } from "../terminal/style.js";
import type { Job } from "./job.js";
import { type Line, labelOf } from "./outcome.js";

/** Each wait holds a connection open, and little else. */
const WAITS_AT_ONCE = 100;

/** An object whose turn comes after the time is up still gets looked at. */
const LAST_LOOK_MS = 1000;

/** Waits for all targets within one `--timeout`, and shows what is missing meanwhile. */
export function waitForAll(
  { cluster, interrupts, progress, flags }: Job,
  targets: readonly Outcome[],
  until: "ready" | "deleted",
): Promise<Line[]> {
  const endsAt = Date.now() + (flags.timeout ?? 0);
  const state = until === "ready" ? "ready" : "gone";
  const missing = new Map<Outcome, string>();
  let done = 0;

  async function waitFor(target: Outcome): Promise<Line> {
    const options = {
      namespace: target.namespace,
      signal: interrupts.first,
      timeoutMs: Math.max(endsAt - Date.now(), LAST_LOOK_MS),
      onProgress: (message: string) => void missing.set(target, message),
    };
    try {
      if (until === "ready") await cluster.wait(target.resource, target.name, options);
      else await cluster.wait(target.resource, target.name, { ...options, until });
      done++;
      return { label: labelOf(target), state };
    } catch (error) {
      const isVerdict = isWaitFailed(error) || (isTimeout(error) && missing.has(target));
      const detail = isVerdict && isTimeout(error) ? `timed out: ${missing.get(target)}` : describeError(error);
      return {
        label: labelOf(target),
        state: `not ${state}`,
        detail,
        exitCode: isVerdict ? exitCodes.refused : exitCodes.failed,
      };
    } finally {
      missing.delete(target);
    }
  }

  const status = () => {
    const [first] = missing;
    return `${grouped(done)} of ${grouped(targets.length)} ${state}${first ? `; ${labelOf(first[0])}: ${first[1]}` : ""}`;
  };
  return progress.during(status, pLimit(WAITS_AT_ONCE).map(targets, waitFor));
}
