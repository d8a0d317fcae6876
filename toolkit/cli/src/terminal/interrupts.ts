/** Turns the first and the second Ctrl-C, or SIGTERM, into signals. A third ends the process as usual. */
export class Interrupts {
  readonly #controllers = [new AbortController(), new AbortController()] as const;
  readonly first: AbortSignal = this.#controllers[0].signal;
  readonly second: AbortSignal = this.#controllers[1].signal;
  readonly #reason = new Error("interrupted");
  readonly #listener: () => void;

  constructor(onFirst: () => void) {
    this.#listener = () => {
      if (this.first.aborted) this.release();
      else onFirst();
      this.#controllers[this.first.aborted ? 1 : 0].abort(this.#reason);
    };
    process.on("SIGINT", this.#listener).on("SIGTERM", this.#listener);
  }

  isReason(error: unknown): boolean {
    return error === this.#reason;
  }

  release(): void {
    process.off("SIGINT", this.#listener).off("SIGTERM", this.#listener);
  }
}
