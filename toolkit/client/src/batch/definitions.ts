import type { Address } from "../address.js";
import { wait } from "../calls/wait.js";
import { isClusterError, isNotFound, TimeoutError } from "../errors.js";
import { sleep } from "../http/deadline.js";
import type { Resource } from "../resource.js";
import type { Context } from "./target.js";

interface Definition {
  spec?: {
    group?: string;
    scope?: string;
    names?: { kind?: string; plural?: string };
    versions?: { name?: string; served?: boolean }[];
  };
}

const SERVED_WITHIN_MS = 60_000;
const POLL_MS = 100;

/** What a CustomResourceDefinition makes the server serve. It has not been validated, so it may be malformed. */
export function resourcesDefinedBy(definition: object | undefined): Resource[] {
  const { group, scope, names, versions } = (definition as Definition | undefined)?.spec ?? {};
  return (Array.isArray(versions) ? versions : [])
    .filter((version) => version?.served)
    .map(({ name }) => ({
      apiVersion: `${group}/${name}`,
      kind: String(names?.kind),
      plural: String(names?.plural),
      namespaced: scope === "Namespaced",
    }));
}

/** Discovery lists a kind a moment after its definition is established, and a new version with no sign in the status. */
export async function waitUntilServed(
  { session, discovery }: Context,
  address: Address,
  signal: AbortSignal,
): Promise<void> {
  const endsAt = Date.now() + SERVED_WITHIN_MS;
  const definition = await wait(session, address, { timeoutMs: SERVED_WITHIN_MS, signal });
  const notYet = (error: unknown) => {
    if (!isNotFound(error) && !(isClusterError(error) && error.status?.code === 404)) throw error;
  };
  for (const { apiVersion, kind } of resourcesDefinedBy(definition)) {
    while (!(await discovery.resource(apiVersion, kind, { signal }).catch(notYet))) {
      if (Date.now() > endsAt) throw new TimeoutError(`The server has not begun to serve ${kind} in ${apiVersion}.`);
      await sleep(POLL_MS, signal);
    }
  }
}
