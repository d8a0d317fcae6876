import { type Address, describe } from "../address.js";
import {
  ClusterError,
  isClusterError,
  isConfigError,
  isConnectionError,
  isOutcomeUnknown,
  isTimeout,
  isUnauthorized,
} from "../errors.js";
import { mapLimited } from "./limit.js";
import type { ApplyAllOptions, BatchOptions, Outcome } from "./options.js";
import { identityOf } from "./target.js";

export type Result = Omit<Outcome, keyof Address>;

/** Not all of several objects were dealt with. `outcomes` says what became of each. */
export class IncompleteError extends ClusterError {
  override readonly name = "IncompleteError";
  declare readonly outcomes: readonly Outcome[];

  constructor(message: string, outcomes: readonly Outcome[]) {
    super(message);
    // Not enumerable, so that logging the error does not print the Secrets that were applied.
    Object.defineProperty(this, "outcomes", { value: outcomes });
  }
}

/** Whether a call on several objects left some undone. The error has the `outcomes` of all. */
export function isIncomplete(error: unknown): error is IncompleteError {
  return isClusterError(error) && error.name === "IncompleteError";
}

/** Takes objects through a step, a bounded number at a time, and accounts for every one of them. */
export class Run {
  readonly outcomes: Outcome[] = [];
  /** Aborts with either of the caller's signals. It is for reading and waiting, which can be given up at any time. */
  readonly interruption: AbortSignal;
  readonly #options: BatchOptions & Pick<ApplyAllOptions, "dryRun">;
  #isOutOfReach = false;

  constructor(options: BatchOptions & Pick<ApplyAllOptions, "dryRun">) {
    this.#options = options;
    this.interruption = AbortSignal.any([options.signal, options.stopSignal].flatMap((signal) => signal ?? []));
  }

  /** Whether all has gone well so far, and there is no reason to stop. */
  get isSound(): boolean {
    return !this.interruption.aborted && !this.outcomes.some(isSetback);
  }

  /** Runs one stage, unless something has failed in an earlier one. */
  stage<T extends Address>(
    targets: readonly T[],
    step: (target: T) => Promise<Result>,
    mark?: Pick<Result, "leftSet">,
  ): Promise<void> {
    return this.each(targets, this.isSound ? step : async () => ({ state: "skipped" }), mark);
  }

  /** Targets that mean the same object go one after another. */
  async each<T extends Address>(
    targets: readonly T[],
    step: (target: T) => Promise<Result>,
    mark?: Pick<Result, "leftSet">,
  ): Promise<void> {
    const latest = new Map<string, Promise<Result>>();
    const finished: Outcome[] = [];
    let told = 0;
    await mapLimited(targets, this.#options, async (target, index) => {
      const result = Promise.resolve(latest.get(identityOf(target))).then(() => this.#attempt(() => step(target)));
      latest.set(identityOf(target), result);
      const { resource, namespace, name } = target;
      finished[index] = { resource, namespace, name, ...mark, ...(await result) };
      for (let next = finished[told]; next; next = finished[++told]) this.record(next);
    });
  }

  record(outcome: Outcome): void {
    this.outcomes.push(outcome);
    this.#options.onOutcome?.(outcome);
  }

  /** The outcomes, if all went well. */
  finish(): Outcome[] {
    const setbacks = this.outcomes.filter(isSetback);
    if (setbacks.length === 0) return this.outcomes;
    this.#options.signal?.throwIfAborted();
    const reasons = setbacks.flatMap((outcome) =>
      outcome.error ? `${describe(outcome)}: ${outcome.error.message}` : [],
    );
    const summary = `${setbacks.length} of ${this.outcomes.length} objects failed or were skipped.`;
    throw new IncompleteError([summary, ...reasons].join("\n"), this.outcomes);
  }

  failure(reason: unknown): Result {
    const error = reason instanceof Error ? reason : new Error(String(reason));
    // Every further request would fail in the same way.
    this.#isOutOfReach ||=
      isConnectionError(error) || isTimeout(error) || isUnauthorized(error) || isConfigError(error);
    const { signal, dryRun } = this.#options;
    const wasCutOff = signal?.aborted && reason === signal.reason;
    // Only reads heed `stopSignal`.
    if (wasCutOff ? dryRun : this.interruption.aborted && reason === this.interruption.reason)
      return { state: "skipped" };
    return { state: wasCutOff || isOutcomeUnknown(error) ? "unknown" : "failed", error };
  }

  async #attempt(step: () => Promise<Result>): Promise<Result> {
    if (this.#isOutOfReach || this.interruption.aborted) return { state: "skipped" };
    return step().catch((error) => this.failure(error));
  }
}

function isSetback({ state, error }: Outcome): boolean {
  return error !== undefined || state === "skipped";
}
