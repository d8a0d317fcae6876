import pLimit from "p-limit";
import { exitCodes } from "../exit.js";
import { printError } from "../terminal/output.js";
import { Progress } from "../terminal/progress.js";
import { grouped } from "../terminal/style.js";
import { exitCodeOf, failure, isOutOfReach, type Outcome, printOutcomes } from "./outcome.js";
import { identityOf, type Target } from "./target.js";

const TICK_MS = 100;

export interface Step {
  /** For the progress line: `applying`. */
  readonly doing: string;
  /** The state of an object that was never begun: `not applied`. */
  readonly skipped: string;
  run(target: Target): Promise<Omit<Outcome, "target">>;
}

interface Count {
  done: number;
  readonly total: number;
}

/** Takes objects through a step, a bounded number at a time, and accounts for every one of them. */
export class Runner {
  readonly #concurrency: number;
  readonly #progress = new Progress();
  readonly #interruption = new AbortController();
  readonly #warned = new Set<string>();
  /** Why no further object is begun. */
  #halt: Pick<Outcome, "detail" | "exitCode"> | undefined;

  constructor(concurrency: number) {
    this.#concurrency = concurrency;
  }

  /** Aborts when the user interrupts the command. */
  get signal(): AbortSignal {
    return this.#interruption.signal;
  }

  /** Lets the writes under way finish on a first interrupt, so that the report is true. A second one ends the process. */
  async interruptible<T>(work: Promise<T>): Promise<T> {
    const interrupt = () => {
      this.#halt = { detail: "interrupted", exitCode: exitCodes.failed };
      this.#interruption.abort(new Error("interrupted"));
    };
    process.once("SIGINT", interrupt).once("SIGTERM", interrupt);
    return work.finally(() => process.off("SIGINT", interrupt).off("SIGTERM", interrupt));
  }

  warn(message: string): void {
    if (this.#warned.has(message)) return;
    this.#warned.add(message);
    this.#progress.clear();
    printError(`warning: ${message}`);
  }

  /** Runs stage after stage and prints each one's outcomes. None is begun after one in which something failed. */
  async runStages(stages: readonly (readonly Target[])[], step: Step): Promise<Outcome[]> {
    const total = stages.flat().length;
    let outcomes: Outcome[] = [];
    for (const stage of stages) {
      const finished = await this.run(stage, step, { done: outcomes.length, total });
      await printOutcomes(finished);
      outcomes = outcomes.concat(finished);
      if (exitCodeOf(finished) !== exitCodes.ok) this.#halt ??= { exitCode: exitCodes.refused };
    }
    return outcomes;
  }

  /** The outcomes, in the order of the targets. Those that mean the same object go one after another. */
  async run(
    targets: readonly Target[],
    step: Step,
    count: Count = { done: 0, total: targets.length },
  ): Promise<Outcome[]> {
    const limit = pLimit(this.#concurrency);
    const latest = new Map<string, Promise<unknown>>();
    const outcomes = targets.map((target) => {
      const earlier = latest.get(identityOf(target)) ?? Promise.resolve();
      const outcome = earlier.then(() => limit(() => this.#runOne(target, step))).finally(() => count.done++);
      latest.set(identityOf(target), outcome);
      return outcome;
    });
    return this.showing(() => `${step.doing} ${grouped(count.done)} of ${grouped(count.total)}`, Promise.all(outcomes));
  }

  /** Keeps a status line up to date on a terminal while `work` goes on. */
  async showing<T>(status: () => string, work: Promise<T>): Promise<T> {
    const timer = setInterval(() => this.#progress.update(status), TICK_MS);
    try {
      return await work;
    } finally {
      clearInterval(timer);
      this.#progress.clear();
    }
  }

  async #runOne(target: Target, step: Step): Promise<Outcome> {
    if (this.#halt) return { target, state: step.skipped, ...this.#halt };
    try {
      return { target, ...(await step.run(target)) };
    } catch (error) {
      if (isOutOfReach(error)) this.#halt ??= { exitCode: exitCodes.failed };
      return failure(target, error);
    }
  }
}
