import { groupVersionPath } from "./address.js";
import { isNotFound, NotFoundError } from "./errors.js";
import { untilAborted } from "./http/deadline.js";
import type { Session } from "./http/session.js";
import type { CallOptions } from "./options.js";
import type { Resource } from "./resource.js";

interface APIResourceList {
  resources?: { name: string; kind: string; namespaced: boolean }[];
}

interface VersionInfo {
  gitVersion?: string;
  emulationMajor?: string;
  emulationMinor?: string;
}

/** What the server says of itself. Each answer is asked for once, and only when it is needed. */
export class Discovery {
  readonly #session: Session;
  readonly #answers = new Map<string, { readonly result: Promise<unknown>; settled: boolean }>();

  constructor(session: Session) {
    this.#session = session;
  }

  /** The release that the server behaves as, such as `1.34`. */
  async release(options: CallOptions): Promise<string> {
    const { gitVersion = "", emulationMajor, emulationMinor } = await this.#ask<VersionInfo>("/version", options);
    // Managed clusters add to these: "34+", "v1.34.1-eks-1".
    const version = emulationMinor ? `${emulationMajor}.${emulationMinor}` : gitVersion;
    return /\d+\.\d+/.exec(version)?.[0] ?? version;
  }

  async resource(apiVersion: string, kind: string, options: CallOptions): Promise<Resource> {
    const path = groupVersionPath(apiVersion);
    const find = async () => {
      try {
        const { resources } = await this.#ask<APIResourceList>(path, options);
        return resources?.find((served) => served.kind === kind && !served.name.includes("/"));
      } catch (error) {
        if (isNotFound(error)) return undefined;
        throw error;
      }
    };
    const remembered = this.#answers.get(path);
    const mayBeStale = remembered?.settled;
    let found = await find();
    if (!found && mayBeStale) {
      // A CRD may have been added since.
      if (this.#answers.get(path) === remembered) this.#answers.delete(path);
      found = await find();
    }
    if (!found) throw new NotFoundError(`The server does not serve the kind ${kind} in ${apiVersion}.`);
    return { apiVersion, kind, plural: found.name, namespaced: found.namespaced };
  }

  #ask<T>(path: string, { signal, timeoutMs }: CallOptions): Promise<T> {
    signal?.throwIfAborted();
    let answer = this.#answers.get(path);
    if (!answer) {
      // Callers share the request, so none of their signals may end it.
      const asked = { result: this.#session.request({ method: "GET", path }, { timeoutMs }), settled: false };
      asked.result.then(
        () => (asked.settled = true),
        () => this.#answers.delete(path),
      );
      this.#answers.set(path, asked);
      answer = asked;
    }
    return (signal ? untilAborted(answer.result, signal) : answer.result) as Promise<T>;
  }
}
