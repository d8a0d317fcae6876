import { getSystemErrorMap } from "node:util";

export const exitCodes = {
  ok: 0,
  /** The command did its job, and the answer is no. */
  refused: 1,
  /** The command could not do its job. */
  failed: 2,
} as const;

export type ExitCode = (typeof exitCodes)[keyof typeof exitCodes];

/** Ends a command with a message for the user, no stack trace, and the exit code `failed`. */
export class CommandError extends Error {
  override readonly name = "CommandError";
}

/** An error in words: "no such file or directory" rather than Node's code, call and path. */
export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { errno } = error as NodeJS.ErrnoException;
  return (errno === undefined ? undefined : getSystemErrorMap().get(errno)?.[1]) ?? error.message;
}
