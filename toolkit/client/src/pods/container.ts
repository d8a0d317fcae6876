import type { Address } from "../address.js";
import { read } from "../calls/read.js";
import { isForbidden } from "../errors.js";
import type { Session } from "../http/session.js";
import type { CallOptions } from "../options.js";

const DEFAULT_CONTAINER = "kubectl.kubernetes.io/default-container";

/** The container that a call is for. Left to itself, the server refuses to choose among several. */
export async function containerOf(
  session: Session,
  pod: Address,
  options: CallOptions & { readonly container?: string | undefined },
): Promise<string | undefined> {
  if (options.container !== undefined) return options.container;
  try {
    const { metadata, spec } = await read(session, pod, options);
    const names = (spec as { containers: { name: string }[] }).containers.map(({ name }) => name);
    return names.find((name) => name === metadata.annotations?.[DEFAULT_CONTAINER]) ?? names[0];
  } catch (error) {
    if (isForbidden(error)) return undefined;
    throw error;
  }
}
