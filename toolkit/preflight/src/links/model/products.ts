import { type Held, isCustom, type Target } from "./held.js";
import type { Inventory } from "./inventory.js";
import { MAKER_TYPES, type Product, productsOf } from "./makers.js";
import { Multimap } from "./multimap.js";
import { isMadeByPrograms, Permits } from "./permits.js";

const keyOf = (...parts: (string | undefined)[]): string => JSON.stringify(parts);

/** Custom kinds of these groups only route, watch or scale what others make. */
const MAKES_NOTHING = /^(?:\w+Monitor|PrometheusRule)\.monitoring\.|\.(?:istio|traefik|cilium)\.io$|\.keda\.sh$/;

/** What controllers and the deployed programs will make once the deploy is in the cluster. */
export class Products {
  readonly #known = new Multimap<string, Product>();
  readonly #permits: Permits;
  /** By namespace and name, a custom resource of that name, or one that gives it for a Secret. */
  readonly #hints = new Map<string, Held>();

  constructor(inventory: Inventory) {
    this.#permits = new Permits(inventory);
    for (const held of inventory.all) {
      for (const product of productsOf(held)) {
        this.#known.add(keyOf(product.type, product.namespace, product.name), product);
      }
      if (!held.isLive && isCustom(held.type) && !MAKER_TYPES.includes(held.type) && !MAKES_NOTHING.test(held.type)) {
        for (const name of [held.name, ...secretNamesIn(held.written.at("spec").value, false)]) {
          this.#hints.set(keyOf(held.namespace, name), held);
        }
      }
    }
  }

  /** What a known controller makes, or may make, under this name. */
  of({ type, namespace, name }: Target): Product[] {
    const places = [namespace, undefined].flatMap((one) => [keyOf(type, one, name), keyOf(type, one, undefined)]);
    // One is enough to leave the keys open, however many there are of unknown name.
    return places.flatMap((key, index) =>
      index % 2 ? this.#known.get(key).slice(0, 1).map(opened) : this.#known.get(key),
    );
  }

  /** An object which suggests that an operator or a Job makes the target at run time. */
  suspect(target: Target): Held | undefined {
    const { type, namespace, name } = target;
    if (!isMadeByPrograms(type)) return undefined;
    // Operators name what they make after the resource: `db` has `db-app`.
    const words = name.split(/(?=[-.])/);
    const stems = words.map((_, index) => words.slice(0, words.length - index).join(""));
    const hint = stems.map((stem) => this.#hints.get(keyOf(namespace, stem))).find(Boolean);
    return hint ?? this.#permits.find(target);
  }
}

const opened = (product: Product): Product => ({ ...product, keys: undefined });

/** The texts below any field that has "secret" in its name. */
function secretNamesIn(value: unknown, isBelow: boolean): string[] {
  if (typeof value === "string") return isBelow ? [value] : [];
  if (typeof value !== "object" || value === null) return [];
  // A Pod template only uses Secrets.
  const members = Object.entries(value).filter(([key]) => !["containers", "initContainers", "volumes"].includes(key));
  return members.flatMap(([key, member]) => secretNamesIn(member, isBelow || /secret/i.test(key)));
}
