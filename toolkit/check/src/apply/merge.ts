/** What server-side apply makes of a stored object, as far as a verdict depends on it. */
import type { Path, Shape } from "@kubewright/core-utils";
import { type Fields, isObject, valueAt } from "@kubewright/core-utils/rules";
import type { ListShape } from "@kubewright/core-utils/shapes";
import { identityOf, memberShape } from "./list-items.js";

export interface Merge {
  readonly merged: unknown;
  /** Where a place in the merged object is in the given one, whose lists may have other indexes. */
  pathInGiven(path: Path): Path;
}

/**
 * `given` over `stored`. What `given` leaves out stays, unless it is in `applied`: the same manager's earlier manifest.
 */
export function mergeApplied(shape: Shape, stored: unknown, given: unknown, applied?: unknown): Merge {
  const merger = new Merger();
  const merged = merger.value(shape, stored, given, applied);
  return { merged, pathInGiven: (path) => merger.pathInGiven(merged, path) };
}

function isAtomic(shape: Shape | undefined): boolean {
  return (shape?.type === "struct" || shape?.type === "map") && shape.atomic === true;
}

/** Taking the last member leaves null, not an empty one. */
function nullIfEmptied(stored: object, merged: object): object | null {
  return Object.keys(merged).length === 0 && Object.keys(stored).length > 0 ? null : merged;
}

class Merger {
  /** For each merged list, the index that each item has in the given list. */
  readonly #givenIndexes = new WeakMap<object, (number | undefined)[]>();

  value(
    shape: Shape | undefined,
    stored: unknown,
    given: unknown,
    applied: unknown,
    atomic = isAtomic(shape),
  ): unknown {
    if (shape?.type === "list" && (shape.keys || shape.set) && Array.isArray(stored) && Array.isArray(given ?? [])) {
      const items = this.#list(shape, stored, (given ?? []) as unknown[], Array.isArray(applied) ? applied : []);
      return given === null ? nullIfEmptied(stored, items) : items;
    }
    const fields = given ?? {};
    if (atomic || !isObject(stored) || !isObject(fields)) return given;
    return nullIfEmptied(stored, this.#fields(shape, stored, fields, isObject(applied) ? applied : {}));
  }

  #fields(shape: Shape | undefined, stored: Fields, given: Fields, applied: Fields): Fields {
    const merged = new Map(Object.entries(stored).filter(([key]) => (valueAt(applied, [key]) ?? null) === null));
    for (const [key, value] of Object.entries(given)) {
      const earlier = valueAt(stored, [key]);
      if (value === undefined) continue;
      const member = memberShape(shape, key);
      // Free-form JSON is one value in a built-in kind, and merges by key in a custom one.
      const isRaw = shape?.type === "struct" && !shape.custom && member?.type === "json";
      const atomic = (shape?.type === "struct" ? shape.fields().get(key)?.atomic : undefined) ?? isAtomic(member);
      merged.set(key, this.value(member, earlier, value, valueAt(applied, [key]), atomic || isRaw));
    }
    return Object.fromEntries(merged);
  }

  /** Items come in the given order, and one that only the stored list has keeps its place after its neighbour. */
  #list(shape: ListShape, stored: unknown[], given: unknown[], applied: unknown[]): unknown[] {
    const byIdentity = (items: unknown[]) => new Map(items.map((item) => [identityOf(shape, item), item]));
    const [storedItems, givenItems, appliedItems] = [byIdentity(stored), byIdentity(given), byIdentity(applied)];
    const leading: unknown[] = [];
    const following = new Map<string | undefined, unknown[]>();
    let kept = leading;
    for (const item of stored) {
      const identity = identityOf(shape, item);
      if (givenItems.has(identity)) {
        kept = following.get(identity) ?? [];
        following.set(identity, kept);
      } else if (!appliedItems.has(identity)) kept.push(item);
    }

    const merged = [...leading];
    const indexes: (number | undefined)[] = [];
    for (const [index, item] of given.entries()) {
      const identity = identityOf(shape, item);
      indexes[merged.length] = index;
      merged.push(this.value(shape.items, storedItems.get(identity), item, appliedItems.get(identity)));
      for (const other of following.get(identity) ?? []) merged.push(other);
      following.delete(identity);
    }
    this.#givenIndexes.set(merged, indexes);
    return merged;
  }

  pathInGiven(merged: unknown, [step, ...rest]: Path): Path {
    if (step === undefined) return [];
    if (typeof merged !== "object" || merged === null) return [step, ...rest];
    const indexes = this.#givenIndexes.get(merged);
    const givenStep = indexes ? indexes[Number(step)] : step;
    return givenStep === undefined ? [] : [givenStep, ...this.pathInGiven(valueAt(merged, [step]), rest)];
  }
}
