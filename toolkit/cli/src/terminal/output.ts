import { CommandError, describeError } from "../exit.js";
import { escapeLines } from "./escape.js";

/** A failed write reaches its own callback. Without a listener, it would also crash the process. */
export function surviveClosedOutput(): void {
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
}

/** Writes to standard output and waits until it is taken, so that a slow reader slows us rather than filling memory. */
export async function print(text: string): Promise<void> {
  if (text === "") return;
  try {
    await new Promise<void>((resolve, reject) => {
      process.stdout.write(text, (error) => (error ? reject(error) : resolve()));
    });
  } catch (error) {
    const isClosed = (error as NodeJS.ErrnoException).code === "EPIPE";
    throw new CommandError(
      isClosed ? "stopped: the output was closed" : `cannot write the output: ${describeError(error)}`,
    );
  }
}

/** Writes a message to standard error, escaped for a terminal. */
export function printError(message: string): void {
  process.stderr.write(`kubewright: ${escapeLines(message)}\n`);
}
