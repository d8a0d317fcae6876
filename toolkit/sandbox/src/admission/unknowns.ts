import type { ApiObject } from "../object.js";
import { StatusError } from "../status.js";
import type { Unknown } from "../types.js";
import type { Write } from "../writes/write.js";

/** `what` completes a sentence that starts with the name of `owner`, a policy or a webhook configuration. */
export function unknownIn({ kind, metadata: { name = "" } }: ApiObject, what: string): Unknown {
  return { kind, name, message: `${kind} "${name}" ${what}` };
}

/** Where a verdict would need what only a real cluster has, such as a webhook's answer. */
export class Unknowns {
  readonly #onUnknown: ((unknown: Unknown) => void) | undefined;
  readonly #told = new Set<string>();

  constructor(onUnknown: ((unknown: Unknown) => void) | undefined) {
    this.#onUnknown = onUnknown;
  }

  /** Returns only if the write may go on as though `plugin` had not met this. */
  meet(plugin: string, unknown: Unknown): void {
    if (!this.#onUnknown)
      throw new StatusError(
        501,
        `the sandbox cannot judge this request: ${unknown.message}. To let it pass, give onUnknown or disable ${plugin}`,
      );
    this.#tell(unknown);
  }

  /** For what could at most have added a warning. */
  mention({ warnings }: Write, unknown: Unknown): void {
    if (this.#onUnknown) this.#tell(unknown);
    else warnings.push(unknown.message);
  }

  #tell(unknown: Unknown): void {
    if (this.#told.has(unknown.message)) return;
    this.#told.add(unknown.message);
    this.#onUnknown?.(unknown);
  }
}
