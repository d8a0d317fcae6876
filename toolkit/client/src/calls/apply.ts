import { type KubernetesObject, originOf } from "@kubewright/core-utils";
import { type Address, describe } from "../address.js";
import { isClusterError, isConflict, isInvalid, isStale } from "../errors.js";
import type { Session } from "../http/session.js";
import { withUnknownOutcome } from "../http/unknown-outcome.js";
import { warnOfKeptFields } from "../ownership/kept-fields.js";
import { lastApplied } from "../ownership/last-applied.js";
import { entriesOf } from "../ownership/managers.js";
import { predecessorsIn } from "../ownership/predecessors.js";
import { rebased, takeOver } from "../ownership/take-over.js";
import type { StoredObject } from "../resource.js";
import { applyPatch } from "./apply-patch.js";
import { warnOfIgnoredStatus } from "./ignored-status.js";
import { read, readIfPresent } from "./read.js";
import { patch, type WriteSettings } from "./write.js";

/** How often to start a takeover again when the object changes in the middle of it. */
const ATTEMPTS = 10;

/** Applies a whole object or a Patch. `before` is the live object, if the caller happens to have read it. */
export async function apply(
  session: Session,
  address: Address,
  object: KubernetesObject,
  settings: WriteSettings,
  before?: StoredObject,
): Promise<StoredObject> {
  const isPatch = originOf(object)?.patch;
  const send = isPatch ? applyPatch : settings.subresource ? applyAsIs : applyWhole;
  const after = await send(session, address, object, settings, before);
  warnIfBeingDeleted(session, address, after, settings);
  if (isPatch) warnOfIgnoredStatus(session, address, object, after, settings);
  return after;
}

export function warnIfBeingDeleted(
  session: Session,
  address: Address,
  object: StoredObject,
  settings: WriteSettings,
): void {
  if (!object.metadata?.deletionTimestamp || settings.subresource) return;
  const message = `${describe(address)}: is being deleted, and what is applied to it will go with it`;
  session.warn({ source: "server", code: "apply/being-deleted", message }, settings);
}

function applyAsIs(
  session: Session,
  address: Address,
  object: KubernetesObject,
  settings: WriteSettings,
): Promise<StoredObject> {
  return patch(session, address, "apply", object, settings);
}

/** An object without a history costs one request: the answer, or the refusal, shows whether there is more to do. */
async function applyWhole(
  session: Session,
  address: Address,
  object: KubernetesObject,
  settings: WriteSettings,
  known?: StoredObject,
): Promise<StoredObject> {
  const hasHistory = (live: StoredObject | undefined): live is StoredObject =>
    predecessorsIn(live, settings).length > 0 || (settings.takeOver !== false && isUntracked(live));
  let manifest = object;
  let before = known;
  let after: StoredObject | undefined;
  if (!hasHistory(before)) {
    try {
      after = await applyAsIs(session, address, manifest, settings);
      if (hasHistory(after)) before = settings.dryRun ? await read(session, address, settings) : after;
      manifest = rebased(manifest, after);
    } catch (error) {
      if (known || settings.takeOver === false || isStale(error) || !(isConflict(error) || isInvalid(error)))
        throw error;
      before = await readIfPresent(session, address, settings).catch((reason) =>
        Promise.reject(isClusterError(reason) ? error : reason),
      );
      if (!hasHistory(before)) throw error;
    }
  }
  if (hasHistory(before)) {
    const isStored = after !== undefined && !settings.dryRun;
    const taken = await succeed(session, address, before, manifest, settings).catch((error) => {
      // The manifest is in, but what it leaves out may still be there.
      throw isStored && isClusterError(error) ? withUnknownOutcome(error, error) : error;
    });
    after = taken ?? after;
  }
  after ??= await applyAsIs(session, address, manifest, settings);
  await warnOfKeptFields(session, address, { manifest, before, after }, settings);
  return after;
}

/** Takes an object over, starting again if it changes meanwhile. `undefined` if that is not to be done after all. */
async function succeed(
  session: Session,
  address: Address,
  before: StoredObject,
  object: KubernetesObject,
  settings: WriteSettings,
): Promise<StoredObject | undefined> {
  // The first apply has the server list an untracked object's fields. Nobody else can conflict with it.
  let live: StoredObject | undefined = isUntracked(before)
    ? await applyAsIs(session, address, object, { ...settings, force: true })
    : before;
  const manifest = isUntracked(before) ? rebased(object, live) : object;
  for (let attempt = 1; live && predecessorsIn(live, settings).length > 0; attempt++) {
    try {
      return await takeOver(session, address, live, manifest, settings);
    } catch (error) {
      if (!isStale(error) || attempt === ATTEMPTS || manifest.metadata?.resourceVersion) throw error;
      live = await readIfPresent(session, address, settings);
    }
  }
  return undefined;
}

/** Whether client-side apply wrote an object whose `managedFields` were cleared, or that is older than they are. */
function isUntracked(live: StoredObject | undefined): boolean {
  return entriesOf(live).length === 0 && lastApplied(live) !== undefined;
}
