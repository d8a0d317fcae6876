import { UNKNOWN } from "@kubewright/core-utils";
import { apply } from "../calls/apply.js";
import { diffObjects } from "../calls/diff.js";
import type { WriteSettings } from "../calls/write.js";
import { isInvalid, isNotFound } from "../errors.js";
import { sleep } from "../http/deadline.js";
import { entriesOf, isApplyOf } from "../ownership/managers.js";
import { predecessorsIn } from "../ownership/predecessors.js";
import { laidOver, withoutFieldsOf } from "../ownership/preview.js";
import { announceTakeover } from "../ownership/take-over.js";
import type { StoredObject } from "../resource.js";
import type { EarlierState } from "./earlier-states.js";
import type { Result } from "./run.js";
import { type Context, DEFINITION, definitionNameOf, groupKindOf, NAMESPACE, type Target } from "./target.js";

/** The server takes up a definition's new schema a moment after storing it, and gives no sign when it has. */
const SCHEMA_DELAYS_MS = [100, 300, 1000, 3000];

/** Applies targets one by one, and remembers what earlier ones mean for later ones. */
export class Applier {
  readonly #context: Context;
  readonly #targets: readonly Target[];
  readonly #settings: WriteSettings;
  readonly #changedDefinitions = new Set<string>();

  constructor(context: Context, targets: readonly Target[], settings: WriteSettings) {
    this.#context = context;
    this.#targets = targets;
    this.#settings = settings;
  }

  /** The result has no `object` if it is new and the server could not be asked. */
  async apply(target: Target, before: EarlierState): Promise<Result> {
    const live = before === UNKNOWN ? undefined : before;
    let result: Pick<Result, "object" | "note">;
    try {
      result = { object: await this.#send(target, live, this.#settings.dryRun ? [] : SCHEMA_DELAYS_MS) };
    } catch (error) {
      if (!this.#settings.dryRun) throw error;
      if (this.#lacksPrerequisite(error, target)) {
        result = { note: "the server cannot check it until its Namespace or definition exists" };
      } else if (this.#mayNeedNewSchema(error, target)) {
        const object = live && this.#predicted(target, live);
        result = { object, note: "the server cannot check it until its definition has changed" };
      } else throw error;
    }
    const state = stateOf(before, result.object);
    if (groupKindOf(target.resource) === DEFINITION && (state === "configured" || state === "applied"))
      this.#changedDefinitions.add(target.name);
    return { state, ...result };
  }

  async #send(
    target: Target,
    live: StoredObject | undefined,
    [delay, ...later]: readonly number[],
  ): Promise<StoredObject> {
    try {
      return await apply(this.#context.session, target, target.object, this.#settings, live);
    } catch (error) {
      if (delay === undefined || !this.#mayNeedNewSchema(error, target)) throw error;
      await sleep(delay, this.#settings.signal);
      return this.#send(target, live, later);
    }
  }

  #mayNeedNewSchema(error: unknown, target: Target): boolean {
    return isInvalid(error) && this.#changedDefinitions.has(definitionNameOf(target));
  }

  /** Whether a dry run failed only because it did not really create the Namespace or the definition that comes first. */
  #lacksPrerequisite(error: unknown, target: Target): boolean {
    if (!isNotFound(error) || target.isPatch) return false;
    if (target.awaitsDefinition) return true;
    const isItsNamespace = ({ resource, name }: Target) =>
      groupKindOf(resource) === NAMESPACE && name === target.namespace;
    return error.status?.details?.kind === "namespaces" && this.#targets.some(isItsNamespace);
  }

  #predicted(target: Target, live: StoredObject): StoredObject {
    const merged = laidOver(live, target.object);
    if (target.isPatch) return merged;
    const predecessors = predecessorsIn(merged, this.#settings);
    if (predecessors.length > 0) announceTakeover(this.#context.session, target, predecessors, this.#settings);
    const ours = entriesOf(merged).filter((entry) => isApplyOf(entry, this.#settings.fieldManager));
    return withoutFieldsOf(merged, [...ours, ...predecessors], target.object);
  }
}

function stateOf(before: EarlierState, after: StoredObject | undefined): Result["state"] {
  if (before === UNKNOWN) return "applied";
  if (!before || !after) return "created";
  return diffObjects(before, after).action === "none" ? "unchanged" : "configured";
}
