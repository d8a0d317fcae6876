import type { Connection } from "../config/connection.js";
import { untilAborted } from "../http/deadline.js";
import type { Credential } from "./credential.js";
import { runExecPlugin } from "./exec-plugin.js";
import { readStoredCredential } from "./stored-credential.js";

interface Renewal {
  readonly result: Promise<Credential>;
  readonly controller: AbortController;
  waiting: number;
}

/** Keeps a credential until it expires or is refused. Concurrent calls share one renewal. */
export class CredentialCache {
  readonly #obtain: (signal: AbortSignal) => Promise<Credential>;
  #current: Credential | undefined;
  #renewal: Renewal | undefined;

  constructor({ server, user }: Connection) {
    const { exec } = user;
    const hasStored = user.token || user.tokenFile || user.basic || user.certificate;
    // Like kubectl, send no credential in the clear.
    if (server.protocol !== "https:") this.#obtain = () => readStoredCredential({});
    else if (exec && !hasStored) this.#obtain = (signal) => runExecPlugin(exec, signal);
    else this.#obtain = () => readStoredCredential(user);
  }

  async get(signal: AbortSignal): Promise<Credential> {
    if (this.#current && Date.now() < this.#current.expiresAt) return this.#current;
    this.#renewal ??= this.#renew();
    const renewal = this.#renewal;
    renewal.waiting++;
    try {
      this.#current = await untilAborted(renewal.result, signal);
      return this.#current;
    } finally {
      if (--renewal.waiting === 0) {
        // A plugin that nobody waits for any more would keep the process alive.
        renewal.controller.abort();
        this.#renewal = undefined;
      }
    }
  }

  /** Forgets a credential that the server refused, unless it has been replaced already. */
  discard(credential: Credential): void {
    if (this.#current === credential) this.#current = undefined;
  }

  #renew(): Renewal {
    const controller = new AbortController();
    return { result: this.#obtain(controller.signal), controller, waiting: 0 };
  }
}
