import type { KindInfo } from "@kubewright/core-utils";
import { type Address, at } from "../address.js";
import { isNotFound, isOutcomeUnknown, NotFoundError } from "../errors.js";
import { isObjectOrSuccess } from "../http/answer.js";
import type { Session } from "../http/session.js";
import type { DeleteOptions } from "../options.js";
import type { Resource } from "../resource.js";

/** Asks for an object's deletion, and tells whether it was there. */
export async function deleteObject(session: Session, address: Address, options: DeleteOptions): Promise<boolean> {
  // Left to itself, the server would orphan the Pods of a Job or a ReplicationController.
  const { propagationPolicy = "Background", gracePeriodSeconds, preconditions, dryRun } = options;
  const body = { propagationPolicy, gracePeriodSeconds, preconditions, dryRun: dryRun ? ["All"] : undefined };
  // Without a uid, a second try could delete the object that a controller has made in the first one's place.
  const repeatable = Boolean(preconditions?.uid);
  try {
    await session.request(
      { method: "DELETE", ...at(address), body, repeatable, dryRun, expects: isObjectOrSuccess },
      options,
    );
    return true;
  } catch (error) {
    // The answer to one try was lost, and the next found the object gone.
    if (isOutcomeUnknown(error) && isNotFound(error.cause)) return true;
    if (!isNotFound(error)) throw error;
    // A custom kind takes its objects with it. A built-in one that is not served may live on in another version.
    const { releases, apiVersion, kind } = address.resource as Resource & Partial<KindInfo>;
    if (error.status?.details?.name || !Number.isFinite(releases?.newest)) return false;
    throw new NotFoundError(`The server does not serve the kind ${kind} in ${apiVersion}.`, error.status);
  }
}
