import { UNKNOWN } from "@kubewright/core-utils";
import type { Cursor } from "./cursor.js";
import { type Held, isCustom, typeOf } from "./held.js";
import type { Inventory } from "./inventory.js";
import { Multimap } from "./multimap.js";
import { type Labels, meets, type Selector, soleValue } from "./selector.js";
import { podLabelsOf, templateOf, WORKLOADS } from "./workloads.js";

/** The Pods of one workload, or a Pod by itself. */
export interface PodSet {
  readonly owner: Held;
  readonly template: Cursor;
  readonly labels: Labels;
}

export interface Selection {
  /** Those that are certainly selected. */
  readonly sets: readonly PodSet[];
  /** Others may be selected too: their labels are not known, or an operator makes them. */
  readonly isOpen: boolean;
  /** Not all workloads of the namespace were read. */
  readonly isPartial: boolean;
}

/** The Pods that a cluster will have, by namespace and label. */
export class Pods {
  readonly #inventory: Inventory;
  readonly #index = new Multimap<string, PodSet>();
  /** Namespaces with Pods of which nothing is known; `undefined` stands for any. */
  readonly #obscure = new Set<string | undefined>();
  /** `namespace/name` of custom resources that run Pods which they do not describe, such as a database. */
  readonly #operated = new Set<string>();
  readonly #selections = new Map<string, Selection>();

  constructor(inventory: Inventory) {
    this.#inventory = inventory;
    for (const owner of inventory.all) {
      const template = templateOf(owner, owner.written) && templateOf(owner, owner.whole);
      if (template) this.#add(owner, template);
      if (isCustom(owner.type) && ["replicas", "instances"].some((key) => owner.written.at("spec", key).isSet)) {
        if (!template) this.#operated.add(`${owner.namespace}/${owner.name}`);
      }
    }
  }

  #add(owner: Held, template: Cursor): void {
    if (this.#isSuperseded(owner)) return;
    const { namespace } = owner;
    const labels = podLabelsOf(owner, template);
    if (!labels || namespace === undefined) {
      this.#obscure.add(namespace);
      return;
    }
    const set = { owner, template, labels };
    this.#index.add(namespace, set);
    for (const [key, value] of labels)
      this.#index.add(`${namespace}/${key}${value === UNKNOWN ? "" : `=${value}`}`, set);
  }

  /** What a workload made earlier says nothing of what it will make, and a Pod that has ended serves nobody. */
  #isSuperseded({ isInput, written, namespace = "" }: Held): boolean {
    if (isInput) return false;
    if (["Succeeded", "Failed"].includes(written.at("status", "phase").text ?? "")) return true;
    return written.at("metadata", "ownerReferences").items.some((reference) => {
      const owner = this.#inventory.find({
        type: typeOf(reference) ?? "",
        namespace,
        name: reference.at("name").text ?? "",
      });
      return owner !== undefined && templateOf(owner, owner.written) !== undefined;
    });
  }

  inNamespace(namespace: string): readonly PodSet[] {
    return this.#index.get(namespace);
  }

  /** Equal selectors get the same object. */
  select(namespace: string, selector: Selector): Selection {
    const key = JSON.stringify([namespace, selector]);
    const selection = this.#selections.get(key) ?? this.#select(namespace, selector);
    this.#selections.set(key, selection);
    return selection;
  }

  #select(namespace: string, selector: Selector): Selection {
    const sets: PodSet[] = [];
    let isOpen = this.#hidesPods(namespace, selector);
    for (const set of this.#candidates(namespace, selector)) {
      const answers = selector.map((requirement) => meets(requirement, set.labels));
      if (answers.includes(false)) continue;
      if (answers.includes(undefined)) isOpen = true;
      else sets.push(set);
    }
    return { sets, isOpen, isPartial: this.#inventory.unreadAmong(WORKLOADS.keys(), namespace).length > 0 };
  }

  /** Only those with the rarest of the wanted labels are looked at. */
  #candidates(namespace: string, selector: Selector): readonly PodSet[] {
    const sizeOf = (lists: (readonly PodSet[])[]) => lists.reduce((sum, { length }) => sum + length, 0);
    let fewest = [this.inNamespace(namespace)];
    for (const { key, operator, values } of selector) {
      if (operator !== "In") continue;
      const endings = ["", ...new Set(values?.map((value) => `=${value}`))];
      const lists = endings.map((ending) => this.#index.get(`${namespace}/${key}${ending}`));
      if (sizeOf(lists) < sizeOf(fewest)) fewest = lists;
    }
    return fewest.flat();
  }

  #hidesPods(namespace: string, selector: Selector): boolean {
    return (
      this.#obscure.has(namespace) ||
      this.#obscure.has(undefined) ||
      selector.some((requirement) => this.#operated.has(`${namespace}/${soleValue(requirement) ?? ""}`))
    );
  }
}
