import { isTimeout, isWaitFailed } from "@kubewright/client";
import pLimit from "p-limit";
import { describeError, exitCodes } from "../exit.js";
import { grouped } from "../terminal/style.js";
import type { Job } from "./job.js";
import type { Outcome } from "./outcome.js";
import { labelOf, type Target } from "./target.js";

/** Each wait holds a connection open, and little else. */
const WAITS_AT_ONCE = 100;

/** An object whose turn comes after the time is up still gets looked at. */
const LAST_LOOK_MS = 1000;

/** Waits for all targets within one `--timeout`, and shows what is missing meanwhile. */
export function waitForAll(
  { cluster, runner, flags }: Job,
  targets: readonly Target[],
  until: "ready" | "deleted",
): Promise<Outcome[]> {
  const endsAt = Date.now() + (flags.timeout ?? 0);
  const state = until === "ready" ? "ready" : "gone";
  const missing = new Map<Target, string>();
  let done = 0;

  async function waitFor(target: Target): Promise<Outcome> {
    const options = {
      namespace: target.namespace,
      signal: runner.signal,
      timeoutMs: Math.max(endsAt - Date.now(), LAST_LOOK_MS),
      onProgress: (message: string) => void missing.set(target, message),
    };
    try {
      if (until === "ready") await cluster.wait(target.resource, target.name, options);
      else await cluster.wait(target.resource, target.name, { ...options, until });
      done++;
      return { target, state };
    } catch (error) {
      const isVerdict = isWaitFailed(error) || (isTimeout(error) && missing.has(target));
      const detail = isVerdict && isTimeout(error) ? `timed out: ${missing.get(target)}` : describeError(error);
      return { target, state: `not ${state}`, detail, exitCode: isVerdict ? exitCodes.refused : exitCodes.failed };
    } finally {
      missing.delete(target);
    }
  }

  const status = () => {
    const [first] = missing;
    return `${grouped(done)} of ${grouped(targets.length)} ${state}${first ? `; ${labelOf(first[0])}: ${first[1]}` : ""}`;
  };
  return runner.showing(status, pLimit(WAITS_AT_ONCE).map(targets, waitFor));
}
