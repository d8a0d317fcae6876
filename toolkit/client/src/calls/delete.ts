import { type Address, at } from "../address.js";
import { isNotFound } from "../errors.js";
import type { Session } from "../http/session.js";
import type { DeleteOptions } from "../options.js";

/** Asks for an object's deletion, and tells whether it was there. */
export async function deleteObject(session: Session, address: Address, options: DeleteOptions): Promise<boolean> {
  // Left to itself, the server would orphan the Pods of a Job or a ReplicationController.
  const { propagationPolicy = "Background", gracePeriodSeconds, preconditions, dryRun } = options;
  const body = { propagationPolicy, gracePeriodSeconds, preconditions, dryRun: dryRun ? ["All"] : undefined };
  // Without a uid, a second try could delete the object that a controller has made in the first one's place.
  const repeatable = Boolean(dryRun || preconditions?.uid);
  try {
    await session.request({ method: "DELETE", ...at(address), body, repeatable }, options);
    return true;
  } catch (error) {
    if (isNotFound(error)) return false;
    throw error;
  }
}
