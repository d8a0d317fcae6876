import { describeError, type ExitCode, exitCodes } from "../exit.js";
import { escapeText } from "../terminal/escape.js";
import { printError } from "../terminal/output.js";
import { grouped, styleFor } from "../terminal/style.js";
import type { Line } from "./outcome.js";

/** Prints a line for each object. Output that cannot be written never stops the work, which would be left half done. */
export class Report {
  exitCode: ExitCode = exitCodes.ok;
  readonly #counts = new Map<string, number>();
  readonly #style = styleFor(process.stdout);
  #written: Promise<void> = Promise.resolve();
  #failure: NodeJS.ErrnoException | undefined;

  add({ label, state, detail, advice, exitCode }: Line): void {
    this.#counts.set(state, (this.#counts.get(state) ?? 0) + 1);
    if (exitCode && exitCode > this.exitCode) this.exitCode = exitCode;
    const colour = exitCode ? "red" : state === "unchanged" ? "dim" : state === "kept" ? "yellow" : "green";
    const why = (detail ? `: ${escapeText(detail)}` : "") + (advice ? `\n  ${advice}` : "");
    this.#print(`${escapeText(label)} ${this.#style(colour, state)}${why}\n`);
  }

  /** `2 created, 1 unchanged`. */
  summarise(isDryRun: boolean): void {
    this.#print(`${this.#summary()}${isDryRun ? " (dry run: nothing was changed)" : ""}\n`);
  }

  async finish(): Promise<ExitCode> {
    await this.#written;
    if (!this.#failure) return this.exitCode;
    const isClosed = this.#failure.code === "EPIPE";
    const cause = isClosed ? "the output was closed" : `cannot write the output: ${describeError(this.#failure)}`;
    printError(`${cause}, but the work went on: ${this.#summary()}`);
    return isClosed ? this.exitCode : exitCodes.failed;
  }

  #summary(): string {
    return [...this.#counts].map(([state, count]) => `${grouped(count)} ${state}`).join(", ");
  }

  #print(text: string): void {
    this.#written = new Promise((resolve) => {
      process.stdout.write(text, (error) => {
        this.#failure ??= error ?? undefined;
        resolve();
      });
    });
  }
}
