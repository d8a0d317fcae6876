import type { ReadError } from "./types.js";

/** Ends the parse of one document. Not an `Error`: it never leaves this package, and a stack trace is slow to take. */
export class ParseFailure {
  constructor(
    readonly message: string,
    readonly offset: number,
    readonly code: ReadError["code"] = "syntax",
  ) {}
}
