import { getSystemErrorMap } from "node:util";

/** The paths cannot be read as asked. The message is meant for the user. */
export class SourceError extends Error {
  override readonly name = "SourceError";
}

/** An error in words: "no such file or directory" rather than Node's code, call and path. */
export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { errno } = error as NodeJS.ErrnoException;
  return (errno === undefined ? undefined : getSystemErrorMap().get(errno)?.[1]) ?? error.message;
}
