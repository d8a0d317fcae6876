import { type Cluster, isForbidden, isNotFound } from "@kubewright/client";
import type { KubernetesObject } from "@kubewright/core-utils";
import { identityOf, type Target } from "./target.js";

/** An object before it was applied: `undefined` if there was none. */
export type EarlierState = KubernetesObject | undefined | "unreadable";

/** From this many objects of one kind in one namespace, one list costs less than a read of each. */
const WORTH_A_LIST = 5;

/** How many times more objects than wanted a list may run to, before single reads take over. */
const LIST_SLACK = 3;

interface Listing {
  readonly objects: ReadonlyMap<string, KubernetesObject>;
  /** Whether an object that is not in it does not exist. */
  readonly isComplete: boolean;
}

/** Reads each target once: to check it as an update, and because the answer to an apply does not say what changed. */
export function earlierStates(cluster: Cluster, targets: readonly Target[]): (target: Target) => Promise<EarlierState> {
  const groupOf = ({ resource, namespace }: Target) => JSON.stringify([resource.apiVersion, resource.kind, namespace]);
  const sizes = new Map<string, number>();
  for (const group of targets.map(groupOf)) sizes.set(group, (sizes.get(group) ?? 0) + 1);
  const listings = new Map<string, Promise<Listing>>();
  const firsts = new Map(targets.toReversed().map((target) => [identityOf(target), target]));
  const states = new Map<Target, Promise<EarlierState>>();

  async function read(target: Target): Promise<EarlierState> {
    const group = groupOf(target);
    const size = sizes.get(group) ?? 0;
    if (size >= WORTH_A_LIST) {
      if (!listings.has(group)) listings.set(group, listUpTo(size * LIST_SLACK, cluster, target));
      const listing = await listings.get(group);
      if (listing?.isComplete || listing?.objects.has(target.name)) return listing.objects.get(target.name);
    }
    return earlierState(cluster, target);
  }

  return (target) => {
    // An object that is given twice may have been written since it was first read.
    if (firsts.get(identityOf(target)) !== target) return earlierState(cluster, target);
    const state = states.get(target) ?? read(target);
    states.set(target, state);
    return state;
  };
}

async function listUpTo(pageSize: number, cluster: Cluster, { resource, namespace }: Target): Promise<Listing> {
  const objects = new Map<string, KubernetesObject>();
  try {
    for await (const object of cluster.list(resource, { namespace, pageSize })) {
      if (objects.set(object.metadata.name, object).size === pageSize) return { objects, isComplete: false };
    }
    return { objects, isComplete: true };
  } catch {
    // Many accounts may not list. Any other cause will show again in the single reads.
    return { objects, isComplete: false };
  }
}

async function earlierState(cluster: Cluster, { resource, name, namespace }: Target): Promise<EarlierState> {
  try {
    return await cluster.get(resource, name, { namespace });
  } catch (error) {
    if (isNotFound(error)) return undefined;
    if (isForbidden(error)) return "unreadable";
    throw error;
  }
}
