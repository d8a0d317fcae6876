import { StatusError } from "../status.js";
import type { Failure } from "../types.js";
import type { ApiRequest } from "./messages.js";

/** The failures that a test has asked for. */
export class Failures {
  #waiting: { readonly failure: Failure; left: number }[] = [];

  add(failure: Failure): void {
    const { status, times = 1 } = failure;
    if (!Number.isInteger(status) || status < 400 || status > 599) {
      throw new RangeError(`A failure's status must be from 400 to 599, not ${status}.`);
    }
    if (!(times >= 1)) throw new RangeError(`A failure's times must be at least 1, not ${times}.`);
    this.#waiting.push({ failure, left: times });
  }

  throwIfDue({ method, target }: ApiRequest): void {
    const due = this.#waiting.find(({ failure: { method: wanted = method, path = "" } }) => {
      return (
        wanted.toUpperCase() === method && (typeof path === "string" ? target.includes(path) : target.search(path) >= 0)
      );
    });
    if (!due) return;
    due.left--;
    this.#waiting = this.#waiting.filter(({ left }) => left >= 1);
    const { status, retryAfterSeconds = status === 429 ? 1 : undefined } = due.failure;
    throw new StatusError(status, "the sandbox was told to fail this request", { retryAfterSeconds });
  }
}
