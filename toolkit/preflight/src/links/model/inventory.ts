import type { Deploy } from "../deploy.js";
import { CLUSTER_ROLE } from "./built-in.js";
import { Cursor } from "./cursor.js";
import { type GroupKind, type Held, heldOf, type Target, typeOf } from "./held.js";
import { Multimap } from "./multimap.js";

/** Stands in a key for any namespace or name. Neither can have this character. */
const ANY = "%";
const keyOf = (type: GroupKind, namespace: string = ANY, name: string = ANY): string => `${type}/${namespace}/${name}`;

/** The kinds without a namespace that anything here is looked up in. */
const CLUSTER_SCOPED: readonly unknown[] = [CLUSTER_ROLE, "Namespace"];

/** What the cluster holds after the deploy, by name and by kind. */
export class Inventory {
  /** In the order of the deploy's inputs. */
  readonly inputs: readonly (Held | undefined)[];
  /** The inputs, and the existing objects whose place none of them takes. */
  readonly all: readonly Held[];
  readonly #byName = new Map<string, Held>();
  readonly #before = new Map<string, Held>();
  readonly #byKey = new Multimap<string, Held>();
  readonly #nameless = new Set<string>();
  readonly #isUnread: NonNullable<Deploy["isUnread"]>;

  constructor({ inputs, existing, namespace, isUnread = () => false }: Deploy) {
    this.inputs = inputs.map((input) => heldOf(input, true));
    const earlier = existing.flatMap((object) => {
      const isClusterScoped = CLUSTER_SCOPED.includes(typeOf(new Cursor(object)));
      return heldOf({ object, namespace: isClusterScoped ? "" : namespace }, false) ?? [];
    });
    const given = [...earlier, ...this.inputs.filter((held) => held !== undefined)];
    for (const held of given) {
      const key = keyOf(held.type, held.namespace, held.name);
      if (!isNamed(held)) {
        if (held.written.at("metadata", "name").isSet) this.#nameless.add(key);
        continue;
      }
      this.#byName.set(key, held);
      if (!held.isInput) this.#before.set(key, held);
    }
    this.all = given.filter((held) => !isNamed(held) || this.find(held) === held);
    for (const held of this.all) {
      this.#byKey.add(held.type, held);
      if (!isNamed(held)) continue;
      this.#byKey.add(keyOf(held.type, held.namespace), held);
      this.#byKey.add(keyOf(held.type, ANY, held.name), held);
    }
    this.#isUnread = isUnread;
  }

  find({ type, namespace, name }: Target): Held | undefined {
    return this.#byName.get(keyOf(type, namespace, name));
  }

  /** The existing object whose place an input takes. */
  before(held: Held): Held | undefined {
    return held.isInput ? this.#before.get(keyOf(held.type, held.namespace, held.name)) : undefined;
  }

  ofType(type: GroupKind): readonly Held[] {
    return this.#byKey.get(type);
  }

  /** The objects of the target's kind in its namespace. */
  beside({ type, namespace }: Target): readonly Held[] {
    return this.#byKey.get(keyOf(type, namespace));
  }

  /** The objects of the target's kind and name in any namespace. */
  namesakes({ type, name }: Target): readonly Held[] {
    return this.#byKey.get(keyOf(type, ANY, name));
  }

  /** Whether the target may be among the objects that were not read, or whose name or namespace is not known. */
  mayHide({ type, namespace, name }: Target): boolean {
    return this.wasUnread(type, namespace, name) || covers(this.#nameless, type, namespace, name);
  }

  wasUnread(type: GroupKind, namespace: string, name?: string): boolean {
    return this.#isUnread({ type, namespace, name });
  }

  /** Those of the kinds that were not read in the namespace. */
  unreadAmong(types: Iterable<GroupKind>, namespace: string): GroupKind[] {
    return [...types].filter((type) => this.wasUnread(type, namespace));
  }
}

function covers(keys: ReadonlySet<string>, type: GroupKind, namespace: string, name: string | undefined): boolean {
  return (
    keys.size > 0 && [namespace, ANY].some((one) => [name, ANY].some((other) => keys.has(keyOf(type, one, other))))
  );
}

/** Whether both the name and the namespace are known. */
export function isNamed(held: Held): held is Held & Target {
  return held.name !== undefined && held.namespace !== undefined;
}
