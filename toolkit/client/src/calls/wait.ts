import { type Address, describe } from "../address.js";
import { isNotFound, WaitFailedError } from "../errors.js";
import { seconds } from "../http/deadline.js";
import type { Session } from "../http/session.js";
import type { CallOptions, WaitForDeletionOptions, WaitOptions } from "../options.js";
import { readinessOf } from "../readiness/readiness-of.js";
import { failed, pending, READY, type Readiness } from "../readiness/state.js";
import type { StoredObject } from "../resource.js";
import { awaitsFirstConsumer } from "./first-consumer.js";
import { readIfPresent } from "./read.js";
import { watch } from "./watch.js";

const DEFAULT_TIMEOUT_MS = 300_000;

/** Waits until an object is ready, satisfies a predicate or is gone, and gives it as it then is. */
export async function wait(
  session: Session,
  address: Address,
  options: WaitOptions<StoredObject> | WaitForDeletionOptions,
): Promise<StoredObject | undefined> {
  const { until = "ready", timeoutMs = DEFAULT_TIMEOUT_MS, onProgress, onWarning } = options;
  const judge = until === "deleted" ? deletionJudge() : presenceJudge(until);
  let missing = "the server has not answered";
  const isOver = async (object: StoredObject | undefined, call: CallOptions): Promise<boolean> => {
    const { state, message } = judge(object);
    if (state === "pending" && until === "ready" && (await awaitsFirstConsumer(session, object, call))) return true;
    if (state === "failed") throw new WaitFailedError(`${describe(address)} failed: ${message}`);
    if (state === "pending" && message !== missing) onProgress?.(message);
    missing = message;
    return state === "ready";
  };

  const deadline = session.begin(options.signal);
  try {
    deadline.start(timeoutMs, () => `Gave up on ${describe(address)} after ${seconds(timeoutMs)}: ${missing}`);
    const call = { signal: deadline.signal, onWarning };
    // A plain read first, which needs no right to list or watch.
    let object = await readIfPresent(session, address, call);
    if (await isOver(object, call)) return object;

    object = undefined;
    const { name, ...collection } = address;
    for await (const event of watch(session, collection, { ...call, fieldSelector: { "metadata.name": name } })) {
      if (event.type !== "LISTED") object = event.type === "DELETED" ? undefined : event.object;
      if (await isOver(object, call)) break;
    }
    return object;
  } catch (error) {
    // The whole kind has gone, with its definition.
    if (until === "deleted" && isNotFound(error)) return undefined;
    throw error;
  } finally {
    session.end(deadline);
  }
}

type Judge = (object: StoredObject | undefined) => Readiness;

function presenceJudge(until: "ready" | ((object: StoredObject) => boolean)): Judge {
  if (until !== "ready" && typeof until !== "function") {
    throw new TypeError(`until must be "ready", "deleted" or a function, not ${JSON.stringify(until)}.`);
  }
  let hasExisted = false;
  return (object) => {
    if (!object) return hasExisted ? failed("it was deleted") : pending("it does not exist");
    hasExisted = true;
    if (until === "ready") return readinessOf(object);
    return until(object) ? READY : pending("the condition does not hold");
  };
}

function deletionJudge(): Judge {
  let uid: string | undefined;
  return (object) => {
    uid ??= object?.metadata.uid;
    // An object that has taken the name is not the one we were waiting on.
    if (!object || object.metadata.uid !== uid) return READY;
    const { deletionTimestamp, finalizers } = object.metadata;
    if (!deletionTimestamp) return pending("it is not being deleted");
    return pending(finalizers?.length ? `held by the finalizers ${finalizers.join(", ")}` : "it is terminating");
  };
}
