import type { CheckIssue } from "@kubewright/check";
import { valueAt } from "@kubewright/core-utils/rules";
import { isEqual } from "@kubewright/merge/shared";
import type { ApiObject } from "@kubewright/sandbox/shared";
import { controllerOf } from "../controllers/controllers.js";
import { TEMPLATE } from "../controllers/made.js";
import type { Stage } from "../deploy/stage.js";
import { identityOf, type Subject } from "../deploy/subject.js";
import { isError } from "../issues.js";
import { controllingOwnerOf, Dependents } from "./dependents.js";
import { type Manner, makeAll, podsWanted, type Workload } from "./make.js";

/** A workload as it was before the deploy, and how many Pods it is known to have had. */
interface Earlier {
  readonly stored: ApiObject;
  readonly running: number;
}

const STILL_RUNNING = "the Pods that it has stay, but none could be replaced";

/** The work of the controller manager, before a deploy and after it. */
export class Workloads {
  readonly dependents: Dependents;
  readonly #stage: Stage;
  readonly #earlier = new Map<string, Earlier>();

  constructor(stage: Stage) {
    this.#stage = stage;
    this.dependents = new Dependents(stage.cluster);
  }

  /** Gives existing workloads the Pods that are not among the existing objects, where a quota or an input cares. */
  async resume(existing: ReadonlyMap<string, Subject>, inputs: readonly Subject[]): Promise<void> {
    const replaced = new Set(inputs.map(({ object }) => identityOf(object)));
    const quotas = [...existing.values(), ...inputs].filter(({ kind }) => kind === "ResourceQuota");
    const metered = new Set(quotas.map(({ object }) => object.metadata.namespace));
    const matters = ({ object }: Subject) => metered.has(object.metadata.namespace) || replaced.has(identityOf(object));
    const tops: Workload[] = [];
    for (const subject of existing.values()) {
      const { namespace = "", name = "" } = subject.object.metadata;
      const stored = (await this.#stage.cluster.find(subject, namespace, name)) as ApiObject;
      const owner = controllingOwnerOf(stored);
      // A StatefulSet's claims outlive its Pods.
      const staysOn = stored.kind === "PersistentVolumeClaim" && !owner?.startsWith("Pod ");
      if (owner && !staysOn) this.dependents.add(owner, { object: stored, count: 1 });
      const isRunByOwner = stored.kind === "ReplicaSet" && owner && existing.has(owner);
      const hasPods = stored.kind !== "Pod" && stored.kind !== "CronJob" && controllerOf(stored);
      if (hasPods && !isRunByOwner && matters(subject)) tops.push({ subject, stored });
    }
    for (const workload of tops) {
      const { stored } = workload;
      this.#earlier.set(identityOf(stored), { stored, running: await this.#resumeOne(workload) });
    }
  }

  async #resumeOne(workload: Workload): Promise<number> {
    const { stored } = workload;
    const reported = controllerOf(stored)?.running?.(stored);
    const given = this.dependents.podsOf(stored).length;
    if (given > 0 || reported === 0 || reported === Number.POSITIVE_INFINITY) return Math.max(given, reported ?? 0);
    // Where no status tells, it has the Pods that the cluster would have admitted, and a Job has ended by now.
    const dryRun = reported === undefined && stored.kind === "Job";
    if (reported === undefined && !(await this.#make(workload, { dryRun })).some(isError)) {
      return podsWanted(this.#stage.cluster, stored);
    }
    await this.dependents.release(stored);
    if (!dryRun) await this.#make(workload, { isUnjudged: true });
    return reported ?? 0;
  }

  /**
   * Gives the issues of each. Controllers try again until all is in place, so every old Pod goes before any new one
   * comes. A CronJob runs now and then, so each is tried by itself, once the Jobs have ended.
   */
  async start(workloads: readonly Workload[]): Promise<Map<Workload, CheckIssue[]>> {
    const issues = new Map<Workload, CheckIssue[]>();
    const manners = new Map<Workload, Manner>();
    for (const workload of workloads) {
      if (workload.stored.kind !== "CronJob") manners.set(workload, await this.#makeRoom(workload));
    }
    for (const [workload, manner] of manners) issues.set(workload, await this.#make(workload, manner));
    for (const { stored } of workloads) if (stored.kind === "Job") await this.dependents.release(stored);
    for (const workload of workloads) {
      if (!manners.has(workload)) issues.set(workload, await this.#make(workload, { dryRun: true }));
    }
    return issues;
  }

  /** Takes away the Pods that the deploy ends, and says how new ones are to be made. */
  async #makeRoom(workload: Workload): Promise<Manner> {
    const { stored } = workload;
    const { cluster } = this.#stage;
    const earlier = this.#earlier.get(identityOf(stored));
    if (earlier?.running) {
      const [had, wanted] = [await podsWanted(cluster, earlier.stored), await podsWanted(cluster, stored)];
      const isKept =
        controllerOf(stored)?.keepsPods?.(stored) ||
        isEqual(valueAt(stored, TEMPLATE), valueAt(earlier.stored, TEMPLATE));
      if (isKept && wanted <= earlier.running) {
        if (wanted < had) {
          await this.dependents.release(stored);
          await this.#make(workload, { isUnjudged: true });
        }
        return { unless: STILL_RUNNING };
      }
    }
    if (stored.kind !== "Pod") await this.dependents.release(stored);
    return {};
  }

  #make(workload: Workload, manner: Manner): Promise<CheckIssue[]> {
    return makeAll(this.#stage, this.dependents, workload, manner);
  }
}
