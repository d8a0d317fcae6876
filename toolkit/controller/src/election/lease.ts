import { randomUUID } from "node:crypto";
import { hostname } from "node:os";
import {
  type Cluster,
  isAlreadyExists,
  isConflict,
  isNotFound,
  type Resource,
  type StoredObject,
} from "@kubewright/client";
import { formatMicroTime } from "@kubewright/core-utils";

export const LEASES: Resource = {
  apiVersion: "coordination.k8s.io/v1",
  kind: "Lease",
  plural: "leases",
  namespaced: true,
};

interface LeaseSpec {
  readonly holderIdentity?: string;
  readonly leaseDurationSeconds?: number;
  readonly leaseTransitions?: number;
}

export interface LeaseSettings {
  readonly name: string;
  readonly namespace: string;
  readonly durationMs: number;
  /** For each request. */
  readonly timeoutMs: number;
}

const specOf = (lease: StoredObject | undefined): LeaseSpec => lease?.spec ?? {};

/**
 * One candidate's view of a Lease. The times in a Lease come from another machine's clock, so they are never read: a
 * Lease has run out when this process has seen it unchanged for its whole duration.
 */
export class Lease {
  readonly identity: string = `${hostname()}_${randomUUID()}`;
  readonly #cluster: Cluster;
  readonly #settings: LeaseSettings;
  /** What this candidate last wrote, so that a renewal needs no read. */
  #written: StoredObject | undefined;
  #seen = { text: "", spec: {} as LeaseSpec, at: 0 };

  constructor(cluster: Cluster, settings: LeaseSettings) {
    this.#cluster = cluster;
    this.#settings = settings;
  }

  /** Takes or renews the Lease, and gives false if another has it. */
  async claim(signal: AbortSignal): Promise<boolean> {
    const written = this.#written;
    if (written && (await this.#take(written, signal))) return true;
    const lease = await this.#read(signal);
    const text = JSON.stringify(lease?.spec ?? null);
    // Whoever held a Lease that was deleted does not know it yet, and so is waited for all the same.
    if (text !== this.#seen.text)
      this.#seen = { text, spec: lease ? specOf(lease) : this.#seen.spec, at: performance.now() };
    const { holderIdentity, leaseDurationSeconds = this.#settings.durationMs / 1000 } = this.#seen.spec;
    const isFree = !holderIdentity || performance.now() - this.#seen.at >= leaseDurationSeconds * 1000;
    if (!isFree && holderIdentity !== this.identity) return false;
    if (await this.#take(lease, signal)) return true;
    // It may have been this candidate's own earlier request that landed just now.
    return specOf(await this.#read(signal)).holderIdentity === this.identity && this.claim(signal);
  }

  /** Lets the next candidate start at once. */
  async release(): Promise<void> {
    const lease = await this.#read(undefined);
    if (specOf(lease).holderIdentity !== this.identity) return;
    await this.#write(lease, { holderIdentity: "", leaseDurationSeconds: 1 }, undefined);
  }

  #read(signal: AbortSignal | undefined): Promise<StoredObject | undefined> {
    const { name, namespace, timeoutMs } = this.#settings;
    return this.#cluster.find(LEASES, name, { namespace, timeoutMs, signal });
  }

  #take(lease: StoredObject | undefined, signal: AbortSignal): Promise<boolean> {
    const { holderIdentity, leaseTransitions = 0 } = specOf(lease);
    const now = formatMicroTime(new Date());
    const change = { acquireTime: now, leaseTransitions: lease ? leaseTransitions + 1 : 0 };
    const leaseDurationSeconds = Math.ceil(this.#settings.durationMs / 1000);
    const spec = { holderIdentity: this.identity, leaseDurationSeconds, renewTime: now };
    return this.#write(lease, holderIdentity === this.identity ? spec : { ...spec, ...change }, signal);
  }

  /** False if the Lease is no longer as it was read. */
  async #write(lease: StoredObject | undefined, spec: LeaseSpec, signal: AbortSignal | undefined): Promise<boolean> {
    const { name, namespace, timeoutMs } = this.#settings;
    const options = { namespace, timeoutMs, signal, validate: false };
    const empty = { apiVersion: LEASES.apiVersion, kind: LEASES.kind, metadata: { name } } as StoredObject;
    const next: StoredObject = { ...(lease ?? empty), spec: { ...specOf(lease), ...spec } };
    this.#written = undefined;
    try {
      this.#written = await (lease ? this.#cluster.replace(next, options) : this.#cluster.create(next, options));
    } catch (error) {
      if (isConflict(error) || isAlreadyExists(error) || (lease && isNotFound(error))) return false;
      throw error;
    }
    this.#seen = { text: "", spec, at: performance.now() };
    return true;
  }
}
