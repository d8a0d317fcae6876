import { valueAt } from "@kubewright/core-utils/rules";
import type { ApiObject, Rehearsal } from "@kubewright/sandbox/shared";
import { HASH_LABEL } from "../controllers/deployment.js";
import { identityOf } from "../deploy/subject.js";

export interface Dependent {
  readonly object: ApiObject;
  /** How many objects it stands for. */
  readonly count: number;
}

/** The identity of the owner that controls an object. A Pod's label names its Deployment, whose ReplicaSet may not be known. */
export function controllingOwnerOf({ kind, metadata }: ApiObject): string | undefined {
  const owner = metadata.ownerReferences?.find(({ controller }) => controller);
  if (!owner) return undefined;
  const suffix = `-${metadata.labels?.[HASH_LABEL]}`;
  const isDeployed = kind === "Pod" && owner.kind === "ReplicaSet" && owner.name.endsWith(suffix);
  const name = isDeployed ? owner.name.slice(0, -suffix.length) : owner.name;
  return identityOf({ ...owner, kind: isDeployed ? "Deployment" : owner.kind, metadata: { ...metadata, name } });
}

function isActivePod(object: ApiObject): boolean {
  const phase = valueAt(object, ["status", "phase"]);
  return object.kind === "Pod" && phase !== "Succeeded" && phase !== "Failed" && !object.metadata.deletionTimestamp;
}

/** What each workload has had made, which gives way when it is deployed anew. */
export class Dependents {
  readonly #byOwner = new Map<string, Dependent[]>();
  readonly #cluster: Rehearsal;

  constructor(cluster: Rehearsal) {
    this.#cluster = cluster;
  }

  add(owner: string, dependent: Dependent): void {
    const all = this.#byOwner.get(owner) ?? [];
    this.#byOwner.set(owner, all);
    all.push(dependent);
  }

  /** Directly, or through others. */
  of(owner: ApiObject): Dependent[] {
    const found = new Set(this.#byOwner.get(identityOf(owner)));
    for (const { object } of found) for (const below of this.#byOwner.get(identityOf(object)) ?? []) found.add(below);
    return [...found];
  }

  podsOf(owner: ApiObject): Dependent[] {
    return this.of(owner).filter(({ object }) => isActivePod(object));
  }

  /** Takes them out of the cluster. */
  async release(owner: ApiObject): Promise<void> {
    const all = this.of(owner).map(({ object }) => object);
    for (const object of [owner, ...all]) this.#byOwner.delete(identityOf(object));
    for (const object of all) await this.#cluster.drop(object);
  }
}
