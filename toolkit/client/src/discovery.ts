import { groupVersionPath } from "./address.js";
import { isClusterError, NotFoundError, unlessNotFound } from "./errors.js";
import type { Expectation } from "./http/answer.js";
import { untilAborted } from "./http/deadline.js";
import type { Session } from "./http/session.js";
import type { CallOptions } from "./options.js";
import type { Resource, ServedResource } from "./resource.js";

interface APIResourceList {
  resources: { name: string; kind: string; namespaced: boolean; verbs?: string[]; shortNames?: string[] }[] | null;
}

interface APIGroupList {
  groups: { name: string; versions: { groupVersion: string }[]; preferredVersion?: { groupVersion: string } }[];
}

interface VersionInfo {
  gitVersion: string;
  emulationMajor?: string;
  emulationMinor?: string;
}

/** What the server says of itself. Its release and a kind's place are asked for once, and only when needed. */
export class Discovery {
  readonly #session: Session;
  readonly #answers = new Map<string, { readonly result: Promise<unknown>; settled: boolean }>();

  constructor(session: Session) {
    this.#session = session;
  }

  /** The release that the server behaves as, such as `1.34`. */
  async release(options: CallOptions): Promise<string> {
    const { gitVersion, emulationMajor, emulationMinor } = await this.#ask<VersionInfo>(
      "/version",
      has("gitVersion"),
      options,
    );
    // Managed clusters add to these: "34+", "v1.34.1-eks-1".
    const version = emulationMinor ? `${emulationMajor}.${emulationMinor}` : gitVersion;
    return /\d+\.\d+/.exec(version)?.[0] ?? version;
  }

  async resource(apiVersion: string, kind: string, options: CallOptions): Promise<Resource> {
    const path = groupVersionPath(apiVersion);
    const find = async () => (await this.#servedIn(apiVersion, options)).find((served) => served.kind === kind);
    const remembered = this.#answers.get(path);
    const mayBeStale = remembered?.settled;
    let found = await find();
    if (!found && mayBeStale) {
      // A CRD may have been added since.
      if (this.#answers.get(path) === remembered) this.#answers.delete(path);
      found = await find();
    }
    if (!found) throw new NotFoundError(`The server does not serve the kind ${kind} in ${apiVersion}.`);
    return { apiVersion, kind, plural: found.plural, namespaced: found.namespaced };
  }

  /** Every kind that is served now. A group that does not answer is left out, with a warning. */
  async resources(options: CallOptions): Promise<ServedResource[]> {
    const groups = [...(await this.#groups(options))].map(([group, versions]) =>
      this.#preferredAmong(versions, options).catch((error) => {
        if (!isClusterError(error) || !error.status) throw error;
        const message = `The kinds of ${group || "the core group"} are left out: ${error.message}`;
        this.#session.warn({ source: "server", code: "discovery/group-unavailable", message }, options);
        return [];
      }),
    );
    return (await Promise.all(groups)).flat();
  }

  /** Every kind that these groups serve now. It fails if one of them does not answer. */
  async resourcesOf(groups: Iterable<string>, options: CallOptions): Promise<ServedResource[]> {
    const versions = await this.#groups(options);
    return (
      await Promise.all([...groups].map((group) => this.#preferredAmong(versions.get(group) ?? [], options)))
    ).flat();
  }

  /** Each group's versions, the preferred one first. */
  async #groups(options: CallOptions): Promise<Map<string, string[]>> {
    const { groups } = await this.#session.request<APIGroupList>(
      { method: "GET", path: "/apis", expects: has("groups") },
      options,
    );
    const named = groups.map(({ name, versions, preferredVersion }): [string, string[]] => [
      name,
      [...new Set([preferredVersion ?? [], versions].flat().map(({ groupVersion }) => groupVersion))],
    ]);
    return new Map([["", ["v1"]], ...named]);
  }

  /** Each kind once, in the first version that has it. */
  async #preferredAmong(apiVersions: readonly string[], options: CallOptions): Promise<ServedResource[]> {
    for (const apiVersion of apiVersions) this.#answers.delete(groupVersionPath(apiVersion));
    const served = await Promise.all(apiVersions.map((apiVersion) => this.#servedIn(apiVersion, options)));
    return firstOfEachKind(served.flat());
  }

  async #servedIn(apiVersion: string, options: CallOptions): Promise<ServedResource[]> {
    const list = await this.#ask<APIResourceList>(groupVersionPath(apiVersion), has("resources"), options).catch(
      unlessNotFound,
    );
    const served = (list?.resources ?? [])
      .filter(({ name }) => !name.includes("/"))
      .map(({ name, kind, namespaced, verbs, shortNames }) => ({
        apiVersion,
        kind,
        plural: name,
        namespaced,
        verbs: verbs ?? [],
        shortNames: shortNames ?? [],
      }));
    // Where two resources share a kind, the one that stores objects has more verbs than the one that acts on them.
    return firstOfEachKind(served.sort((a, b) => b.verbs.length - a.verbs.length));
  }

  #ask<T>(path: string, expects: Expectation, { signal, timeoutMs }: CallOptions): Promise<T> {
    signal?.throwIfAborted();
    let answer = this.#answers.get(path);
    if (!answer) {
      // Callers share the request, so none of their signals may end it.
      const asked = { result: this.#session.request({ method: "GET", path, expects }, { timeoutMs }), settled: false };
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

function has(field: string): Expectation {
  return (answer) => field in answer;
}

function firstOfEachKind(resources: readonly ServedResource[]): ServedResource[] {
  return resources.filter(({ kind }, index) => resources.findIndex((other) => other.kind === kind) === index);
}
