import type { ProtectedKind } from "../batch/options.js";
import type { Result } from "../batch/run.js";
import { deleteObject } from "../calls/delete.js";
import { readIfPresent } from "../calls/read.js";
import type { WriteSettings } from "../calls/write.js";
import { isStale } from "../errors.js";
import type { Session } from "../http/session.js";
import type { StoredObject } from "../resource.js";
import { isMember, type Member } from "./members.js";
import { protection } from "./safeguards.js";

/** How often to look again at a member that keeps changing. */
const ATTEMPTS = 5;

/** Deletes the very object that was judged. If it has changed since, it is judged again. */
export async function deleteMember(
  session: Session,
  member: Member,
  set: { readonly id: string; readonly also: readonly ProtectedKind[] },
  settings: WriteSettings,
): Promise<Result> {
  let live: StoredObject | undefined = member.live;
  for (let attempt = 1; live; attempt++) {
    const { uid, resourceVersion } = live.metadata;
    if (uid !== member.live.metadata.uid || !isMember(live, set.id, settings.fieldManager)) {
      return { state: "kept", note: "it was replaced or left the set during this run" };
    }
    const reason = protection({ ...member, live }, set.also);
    if (reason) return { state: "kept", ...reason };
    try {
      const existed = await deleteObject(session, member, { ...settings, preconditions: { uid, resourceVersion } });
      return { state: existed ? "pruned" : "absent" };
    } catch (error) {
      if (!isStale(error) || attempt === ATTEMPTS) throw error;
      live = await readIfPresent(session, member, settings);
    }
  }
  return { state: "absent" };
}
