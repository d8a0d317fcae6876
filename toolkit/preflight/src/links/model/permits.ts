/** Which programs of a deploy are allowed to make what a Pod may need. */
import { BINDINGS, ROLE_BINDING, roleOf } from "./bindings.js";
import { CLUSTER_ROLE } from "./built-in.js";
import type { Cursor } from "./cursor.js";
import type { GroupKind, Held, Target } from "./held.js";
import type { Inventory } from "./inventory.js";

const PLURALS: ReadonlyMap<GroupKind, string> = new Map([
  ["ConfigMap", "configmaps"],
  ["Secret", "secrets"],
  ["PersistentVolumeClaim", "persistentvolumeclaims"],
]);

const WRITERS = ["cluster-admin", "admin", "edit"];

/** Electing a leader once took the right to make a ConfigMap, and many roles for that still give it. */
const FOR_ELECTIONS: readonly unknown[] = ["configmaps", "leases", "events", "endpoints"];

/** Names that start alike for so long are taken to belong to one product. */
const STEM_LENGTH = 5;

const lists = (list: Cursor, word: string): boolean => list.mayHave((item) => item.mayBe(word) || item.mayBe("*"));

/** Whether programs commonly make objects of this kind for Pods. */
export function isMadeByPrograms(type: GroupKind): boolean {
  return PLURALS.has(type);
}

function creatableWith(role: Held): GroupKind[] {
  const creating = role.written.at("rules").items.filter((rule) => lists(rule.at("verbs"), "create"));
  const resources = creating.flatMap((rule) => rule.at("resources").items.map(({ value }) => value));
  if (resources.includes("leases") && resources.every((one) => FOR_ELECTIONS.includes(one))) return [];
  const core = creating.filter((rule) => lists(rule.at("apiGroups"), ""));
  return [...PLURALS].flatMap(([type, plural]) =>
    core.some((rule) => lists(rule.at("resources"), plural)) ? type : [],
  );
}

/** The bindings that let a ServiceAccount create ConfigMaps, Secrets or claims. */
export class Permits {
  /** By kind, and by a namespace or the start of the account's name. */
  readonly #bindings = new Map<string, Held>();

  constructor(inventory: Inventory) {
    for (const binding of BINDINGS.flatMap((type) => inventory.ofType(type))) {
      const target = binding.isLive ? undefined : roleOf(binding);
      const role = target && inventory.find(target);
      const isWriter = target?.type === CLUSTER_ROLE && WRITERS.includes(target.name);
      const types = isWriter ? [...PLURALS.keys()] : role ? creatableWith(role) : [];
      for (const subject of binding.written.at("subjects").items) {
        if (subject.at("kind").mayBe("ServiceAccount")) this.#note(binding, types, subject);
      }
    }
  }

  /** With the right to all namespaces, it is expected to make things in its own, and elsewhere under its own name. */
  #note(binding: Held, types: readonly GroupKind[], account: Cursor): void {
    const isEverywhere = binding.type !== ROLE_BINDING;
    const home = isEverywhere ? account.at("namespace").text : binding.namespace;
    for (const type of types) {
      this.#bindings.set(`${type} in ${home}`, binding);
      if (isEverywhere) this.#bindings.set(`${type} like ${stemOf(account.at("name").text ?? "")}`, binding);
    }
  }

  /** One whose holder may be meant to make the target. */
  find({ type, namespace, name }: Target): Held | undefined {
    return this.#bindings.get(`${type} like ${stemOf(name)}`) ?? this.#bindings.get(`${type} in ${namespace}`);
  }
}

const stemOf = (name: string): string => name.slice(0, STEM_LENGTH);
