import type { Issue } from "@kubewright/core-utils";
import { isObject } from "@kubewright/core-utils/rules";
import { type Address, type Collection, describe } from "../address.js";
import type { EarlierState } from "../batch/earlier-states.js";
import { errorAt } from "../batch/locate.js";
import type { BatchOptions, ProtectedKind, PruneOptions } from "../batch/options.js";
import type { Result, Run } from "../batch/run.js";
import { inStages } from "../batch/stages.js";
import { type Context, groupKindOf, identityOf, NAMESPACE, type Target } from "../batch/target.js";
import { diffObjects } from "../calls/diff.js";
import { readIfPresent } from "../calls/read.js";
import { patch, type WriteSettings } from "../calls/write.js";
import { isNotFound, isStale } from "../errors.js";
import type { StoredObject } from "../resource.js";
import { deleteMember } from "./delete-member.js";
import { collectionsIn, type Member, membersIn } from "./members.js";
import { idOf, PARENT_MANAGER, PART_OF, parentAddress, parentManifest, recordedScope } from "./parent.js";
import { checkProtectedKinds, reasonsToKeep } from "./safeguards.js";

interface Opened {
  readonly address: Address;
  readonly id: string;
  readonly also: readonly ProtectedKind[];
  readonly collections: readonly Collection[];
  readonly members: readonly Member[];
}

/** An apply set over one run. Its members are listed before any write, so what others add meanwhile is never pruned. */
export class ApplySet {
  readonly #context: Context;
  readonly #settings: WriteSettings;
  readonly #opened: Opened;
  #parent: StoredObject | undefined;
  #isWidened = false;

  private constructor(context: Context, settings: WriteSettings, opened: Opened, parent: StoredObject | undefined) {
    this.#context = context;
    this.#settings = settings;
    this.#opened = opened;
    this.#parent = parent;
  }

  static async open(
    context: Context,
    { applySet, also = [] }: PruneOptions,
    options: BatchOptions,
    settings: WriteSettings,
  ): Promise<ApplySet> {
    checkProtectedKinds(also);
    const address = parentAddress(applySet, options.namespace ?? context.namespace);
    const id = idOf(address);
    const parent = await readIfPresent(context.session, address, options);
    const collections = await collectionsIn(context, recordedScope(address, parent), options);
    const members = await membersIn(context, collections, id, { ...options, fieldManager: settings.fieldManager });
    return new ApplySet(context, settings, { address, id, also, collections, members }, parent);
  }

  objectionsTo(target: Target): Issue[] {
    const { address, id } = this.#opened;
    if (identityOf(target) === identityOf(address)) {
      return [
        errorAt("apply/set", ["metadata", "name"], "FieldValueForbidden", "is the name of the apply set's own record"),
      ];
    }
    const label = target.object.metadata?.labels?.[PART_OF] ?? id;
    return label === id
      ? []
      : [errorAt("apply/set", ["metadata", "labels", PART_OF], "FieldValueForbidden", "names another apply set")];
  }

  /** The target with the set's label. What a patch changes belongs to someone else, and never joins. */
  enrol(target: Target, before: EarlierState): Target {
    const { id } = this.#opened;
    const labels = target.object.metadata?.labels ?? {};
    if (target.isPatch || !isObject(labels)) return target;
    if (typeof before === "object" && (before.metadata.labels?.[PART_OF] ?? id) !== id) {
      const message = `${describe(target)}: was in another apply set, and moves to this one`;
      this.#context.session.warn({ source: "server", code: "apply/set-changed", message }, this.#settings);
    }
    return {
      ...target,
      object: { ...target.object, metadata: { ...target.object.metadata, labels: { ...labels, [PART_OF]: id } } },
    };
  }

  /** Records the targets' kinds and namespaces before they are written, so that a run that fails loses track of none. */
  async widen(run: Run, targets: readonly Target[], nextStage: readonly Target[]): Promise<void> {
    if (this.#isWidened || !run.isSound) return;
    const { address, collections } = this.#opened;
    try {
      await this.#record([...collections, ...targets.filter(({ isPatch }) => !isPatch)]);
      this.#isWidened = true;
    } catch (error) {
      const makesNamespace = nextStage.some(
        ({ resource, name }) => groupKindOf(resource) === NAMESPACE && name === address.namespace,
      );
      if (!makesNamespace || !isNotFound(error)) run.record({ ...address, ...run.failure(error) });
    }
  }

  /** Deletes the members that are not among the targets, if all has gone well. `list` and `diff` only report them. */
  async prune(run: Run, targets: readonly Target[], mode: "delete" | "list" | "diff"): Promise<void> {
    const { address, members, also } = this.#opened;
    if (!this.#settings.dryRun) await this.widen(run, targets, []);
    const applied = run.outcomes.map((outcome) => ({ ...outcome, live: outcome.object ?? outcome.diff?.after }));
    const staying = new Set([address, ...targets].map(identityOf));
    const uids = new Set(run.outcomes.map(({ object }) => object?.metadata.uid));
    const leavers = members.filter((member) => !staying.has(identityOf(member)) && !uids.has(member.live.metadata.uid));
    const reasons = reasonsToKeep(leavers, [address, ...applied], also);

    const gone = new Set<Member>();
    for (const stage of inStages(leavers).reverse()) {
      await run.stage(
        stage,
        async (member) => {
          const reason = reasons.get(member);
          if (reason) return { state: "kept", ...reason };
          if (mode === "list") return { state: "pruned" };
          if (mode === "diff") return { state: "pruned", diff: deletionOf(member.live) };
          const result = await deleteMember(this.#context.session, member, this.#opened, this.#settings);
          if (result.state !== "kept") gone.add(member);
          return result;
        },
        { leftSet: true },
      );
    }
    if (this.#settings.dryRun || !run.isSound) return;
    try {
      await this.#record([
        ...members.filter((member) => !gone.has(member)),
        ...targets.filter(({ isPatch }) => !isPatch),
      ]);
    } catch (error) {
      // A record that is too wide only costs the next run some lists.
      if (!isStale(error)) run.record({ ...address, ...run.failure(error) });
    }
  }

  async #record(places: readonly Collection[]): Promise<void> {
    const { address } = this.#opened;
    const settings = { ...this.#settings, fieldManager: PARENT_MANAGER, force: true };
    this.#parent = await patch(
      this.#context.session,
      address,
      "apply",
      parentManifest(address, this.#parent, places),
      settings,
    );
  }
}

function deletionOf(live: StoredObject): Result["diff"] {
  const { after: before } = diffObjects(undefined, live);
  return { action: "delete", before, after: undefined, changes: [{ path: [], before }] };
}
