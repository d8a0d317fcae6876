/** What server-side apply refuses in an object's lists and nulls, which a create takes. */
import { isValidationError, type Path, type Shape } from "@kubewright/core-utils";
import { type Fields, valueAt } from "@kubewright/core-utils/rules";
import type { ListShape } from "@kubewright/core-utils/shapes";
import { itemFaults } from "@kubewright/merge/shared";
import { errorAt } from "../issues.js";
import type { CheckIssue } from "../types.js";
import type { Write } from "../write.js";

export function structureRefusals(write: Write): CheckIssue[] {
  const search = new Search();
  search.visit(write.kind.shape, write.object, false);
  return search.nulls.length === 0 ? search.issues : [...search.issues, ...nullRefusals(write, search.nulls)];
}

/** The nulls that a merge has left in a custom resource. */
export function mergedNullRefusals(write: Write, merged: Fields): CheckIssue[] {
  const search = new Search();
  if (write.kind.shape.custom) search.visit(write.kind.shape, merged, true);
  return search.nulls.length === 0 ? [] : nullRefusals({ ...write, object: merged, before: undefined }, search.nulls);
}

class Search {
  readonly issues: CheckIssue[] = [];
  /** The nulls in a custom resource that its schema does not allow. */
  readonly nulls: Path[] = [];
  readonly #path: (string | number)[] = [];

  visit(shape: Shape, value: object, inCustom: boolean): void {
    const isCustom = shape.type === "struct" ? shape.custom !== undefined : inCustom;
    if (!Array.isArray(value)) {
      for (const key in value) this.#member(shape, key, (value as Fields)[key], isCustom);
    } else if (shape.type === "list") {
      if (shape.keys || shape.set) this.#checkItems(shape, value);
      for (let index = 0; index < value.length; index++) this.#descend(shape.items, index, value[index], isCustom);
    }
  }

  #member(holder: Shape, key: string, value: unknown, isCustom: boolean): void {
    if (typeof value !== "object") return;
    const shape = holder.type === "struct" ? holder.fields().get(key)?.shape : holder.type === "map" && holder.values;
    if (!shape || shape.type === "json") return;
    const isObjectMeta = shape.type === "struct" && !shape.custom;
    if (value !== null) this.#descend(shape, key, value, isCustom);
    else if (isCustom && !shape.nullable && !isObjectMeta) this.nulls.push([...this.#path, key]);
  }

  #descend(shape: Shape, step: string | number, value: unknown, isCustom: boolean): void {
    if (typeof value !== "object" || value === null) return;
    this.#path.push(step);
    this.visit(shape, value, isCustom);
    this.#path.pop();
  }

  #checkItems(shape: ListShape, items: readonly unknown[]): void {
    for (const { index, fault, message } of itemFaults(shape, items)) {
      const reason = fault === "missing-key" ? "FieldValueRequired" : "FieldValueDuplicate";
      this.issues.push(errorAt(`apply/${fault}`, [...this.#path, index], reason, message));
    }
  }
}

/** A create drops such a null. An apply keeps it, unless a default takes its place, or it meets a stored list or object. */
function nullRefusals(write: Write, nulls: readonly Path[]): CheckIssue[] {
  const { kind, before, subresource } = write;
  const defaulted = defaultedOrNothing(write);
  const isWritten = ([top]: Path): boolean =>
    !kind.subresources.includes("status") || (top === "status") === (subresource === "status");
  const mayBeStored = (path: Path): boolean => typeof before === "symbol" || typeof valueAt(before, path) === "object";
  const message = "is null, which server-side apply refuses here: leave the field out, or give it a value";
  return nulls
    .filter((path) => defaulted && valueAt(defaulted, path) === undefined && isWritten(path) && !mayBeStored(path))
    .map((path) => errorAt("apply/null", path, "FieldValueTypeInvalid", message));
}

function defaultedOrNothing({ kind, object, options }: Write): object | undefined {
  try {
    return kind.withDefaults(object, options);
  } catch (error) {
    if (isValidationError(error)) return undefined;
    throw error;
  }
}
