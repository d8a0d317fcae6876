import type { KubernetesObject } from "@kubewright/core-utils";
import { extractOwned, overlayOwned, subtractOwned } from "@kubewright/merge/shared";
import { type Address, describe } from "../address.js";
import { ClusterError, isNotFound, isStale } from "../errors.js";
import type { Session } from "../http/session.js";
import { entriesOf, fieldsOf, isApplyOf } from "../ownership/managers.js";
import type { StoredObject } from "../resource.js";
import { read } from "./read.js";
import { patch, type WriteSettings } from "./write.js";

/** How often to start again when the object changes between reading and writing it. */
const ATTEMPTS = 10;

/**
 * Applies a Patch. The server takes an apply as all that its manager wants, and removes what the manager set before.
 * So the manager's other fields are sent along, and only the patch's own change.
 */
export function applyPatch(
  session: Session,
  address: Address,
  body: KubernetesObject,
  settings: WriteSettings,
): Promise<StoredObject> {
  return amendOwnFields(session, address, body, settings, overlayOwned);
}

/** Gives up a Patch's fields, and keeps the manager's others. `undefined` if the object is gone. */
export async function releasePatch(
  session: Session,
  address: Address,
  body: KubernetesObject,
  settings: WriteSettings,
): Promise<StoredObject | undefined> {
  try {
    return await amendOwnFields(session, address, body, settings, subtractOwned);
  } catch (error) {
    if (isNotFound(error)) return undefined;
    throw error;
  }
}

async function amendOwnFields(
  session: Session,
  address: Address,
  body: KubernetesObject,
  settings: WriteSettings,
  amend: typeof overlayOwned,
): Promise<StoredObject> {
  for (let attempt = 1; ; attempt++) {
    const live = await read(session, address, settings, settings.subresource);
    const { owned, others } = ownership(live, address, settings);
    const amended = amend(owned ? extractOwned(live, owned, others) : {}, body, owned) as
      | Partial<KubernetesObject>
      | undefined;
    const metadata = {
      name: address.name,
      ...amended?.metadata,
      // With a uid, the server will not create the object should it have gone meanwhile.
      uid: body.metadata?.uid ?? live.metadata.uid,
      // Fields that are sent along must not undo a change made since they were read.
      resourceVersion: body.metadata?.resourceVersion ?? live.metadata.resourceVersion,
    };
    try {
      return await patch(
        session,
        address,
        "apply",
        { ...amended, apiVersion: live.apiVersion, kind: live.kind, metadata },
        settings,
      );
    } catch (error) {
      const lostRace = isStale(error) && !body.metadata?.resourceVersion;
      if (!lostRace || attempt === ATTEMPTS) throw error;
    }
  }
}

function ownership(live: StoredObject, address: Address, { fieldManager, subresource }: WriteSettings) {
  const entries = entriesOf(live);
  const mine = entries.find((entry) => isApplyOf(entry, fieldManager, subresource));
  if (mine && mine.apiVersion !== live.apiVersion) {
    throw new ClusterError(
      `"${fieldManager}" owns fields of ${describe(address)} as ${mine.apiVersion}, and a patch in ${live.apiVersion} ` +
        "could drop them. Patch in that version, or under another field manager.",
    );
  }
  return {
    owned: mine && fieldsOf(mine),
    others: entries.filter((entry) => entry !== mine).map(fieldsOf),
  };
}
