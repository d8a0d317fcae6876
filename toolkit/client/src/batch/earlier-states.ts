import { UNKNOWN } from "@kubewright/core-utils";
import { isAddressable } from "../address.js";
import { list } from "../calls/list.js";
import { readIfPresent } from "../calls/read.js";
import { isForbidden } from "../errors.js";
import type { Session } from "../http/session.js";
import type { CallOptions } from "../options.js";
import type { StoredObject } from "../resource.js";
import { identityOf, type Target } from "./target.js";

/** An object before it was applied: `undefined` if there was none, and `UNKNOWN` if we may not read it. */
export type EarlierState = StoredObject | undefined | typeof UNKNOWN;

/** From this many objects of one kind in one namespace, one list costs less than a read of each. */
const WORTH_A_LIST = 5;

/** How many times more objects than wanted a list may run to, before single reads take over. */
const LIST_SLACK = 3;

interface Listing {
  readonly objects: ReadonlyMap<string, StoredObject>;
  /** Whether an object that is not in it does not exist. */
  readonly isComplete: boolean;
}

/** Reads each target once: to check it as an update, and because the answer to an apply does not say what changed. */
export function earlierStates(
  session: Session,
  targets: readonly Target[],
  options: CallOptions,
): (target: Target) => Promise<EarlierState> {
  const collectionOf = ({ resource, namespace }: Target) =>
    JSON.stringify([resource.apiVersion, resource.kind, namespace]);
  const sizes = new Map<string, number>();
  for (const collection of targets.map(collectionOf)) sizes.set(collection, (sizes.get(collection) ?? 0) + 1);
  const listings = new Map<string, Promise<Listing>>();
  const firsts = new Map(targets.toReversed().map((target) => [identityOf(target), target]));
  const states = new Map<Target, Promise<EarlierState>>();

  async function read(target: Target): Promise<EarlierState> {
    const collection = collectionOf(target);
    const size = sizes.get(collection) ?? 0;
    if (size >= WORTH_A_LIST) {
      if (!listings.has(collection)) listings.set(collection, listUpTo(size * LIST_SLACK, session, target, options));
      const listing = await listings.get(collection);
      if (listing?.isComplete || listing?.objects.has(target.name)) return listing.objects.get(target.name);
    }
    return readOne(session, target, options);
  }

  return (target) => {
    // An object that is given twice may have been written since it was first read.
    if (firsts.get(identityOf(target)) !== target) return readOne(session, target, options);
    const state = states.get(target) ?? read(target);
    states.set(target, state);
    return state;
  };
}

async function listUpTo(
  pageSize: number,
  session: Session,
  { resource, namespace }: Target,
  options: CallOptions,
): Promise<Listing> {
  const objects = new Map<string, StoredObject>();
  try {
    for await (const object of list(session, { resource, namespace }, { ...options, pageSize })) {
      if (objects.set(object.metadata.name, object).size === pageSize) return { objects, isComplete: false };
    }
    return { objects, isComplete: true };
  } catch {
    // Many accounts may not list. Any other cause will show again in the single reads.
    return { objects, isComplete: false };
  }
}

async function readOne(session: Session, target: Target, options: CallOptions): Promise<EarlierState> {
  if (!isAddressable(target)) return undefined;
  try {
    return await readIfPresent(session, target, options);
  } catch (error) {
    if (isForbidden(error)) return UNKNOWN;
    throw error;
  }
}
