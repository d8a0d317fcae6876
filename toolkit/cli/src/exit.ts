export { describeError } from "@kubewright/sources";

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
