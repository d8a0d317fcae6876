import { notModelled } from "../status.js";
import type { Unknown } from "../types.js";

/** Where a verdict would need what only a real cluster has, such as a webhook's answer. */
export class Unknowns {
  readonly #onUnknown: ((unknown: Unknown) => void) | undefined;
  readonly #told = new Set<string>();

  constructor(onUnknown: ((unknown: Unknown) => void) | undefined) {
    this.#onUnknown = onUnknown;
  }

  /** Returns only if the write may go on as though `plugin` had not met this. */
  meet(plugin: string, unknown: Unknown): void {
    if (!this.#onUnknown) throw notModelled(`this: ${unknown.message}. Give onUnknown, or disable ${plugin}, to go on`);
    if (this.#told.has(unknown.message)) return;
    this.#told.add(unknown.message);
    this.#onUnknown(unknown);
  }
}
