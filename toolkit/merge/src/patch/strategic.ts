import type { Field, Path, Shape } from "@kubewright/core-utils";
import { type Fields, isObject } from "@kubewright/core-utils/rules";
import { failAt, MergeError } from "../errors.js";
import { member, setMember } from "../json.js";
import type { MergeKind } from "../layout.js";
import { arranged, checkOrder, identityBy } from "./item-order.js";

const ORDER = "$setElementOrder/";
const DELETIONS = "$deleteFromPrimitiveList/";

/**
 * Applies a strategic merge patch, with its directives `$patch`, `$retainKeys`, `$setElementOrder` and
 * `$deleteFromPrimitiveList`. Only built-in kinds take one. Throws a `MergeError`.
 */
export function strategicMergePatch<T extends object>(kind: MergeKind, object: T, patch: unknown): T {
  if (kind.shape.custom) throw new MergeError("mismatch", "a custom resource takes no strategic merge patch");
  if (!isObject(patch)) throw new MergeError("malformed", "the patch must be an object");
  return patchFields(kind.shape, object as Fields, patch, []) as T;
}

function fieldOf(shape: Shape | undefined, key: string): Field | undefined {
  if (shape?.type === "struct") return shape.fields().get(key);
  return shape?.type === "map" ? { shape: shape.values } : undefined;
}

function patchFields(shape: Shape | undefined, object: Fields, patch: Fields, path: Path): Fields {
  const { $patch: directive, $retainKeys: retained, ...given } = patch;
  if (directive === "replace") return given;
  if (directive === "delete") return {};
  if (directive !== undefined) failAt("mismatch", [...path, "$patch"], "must be replace or delete");
  const result = retained === undefined ? { ...object } : onlyRetained(object, given, retained, path);

  for (const [key, value] of Object.entries(given)) {
    if (value === undefined || key.startsWith("$setElementOrder") || key.startsWith(DELETIONS)) continue;
    const old = member(result, key);
    const patched = value === null ? undefined : patchValue(fieldOf(shape, key), old, value, [...path, key]);
    if (patched === undefined) delete result[key];
    else setMember(result, key, patched);
  }
  for (const [key, value] of Object.entries(given)) {
    const prefix = [ORDER, DELETIONS].find((start) => key.startsWith(start));
    if (!prefix) continue;
    if (!Array.isArray(value)) failAt("malformed", [...path, key], "must be a list");
    const name = key.slice(prefix.length);
    const items = member(result, name);
    if (!Array.isArray(items)) continue;
    const identity = identityBy(fieldOf(shape, name)?.patchMergeKey, [...path, key]);
    if (prefix === ORDER) checkOrder(member(given, name), value, identity, [...path, name]);
    const original = member(object, name);
    const changed =
      prefix === ORDER
        ? arranged(items, value, Array.isArray(original) ? original : [], identity)
        : items.filter((item) => !value.includes(item));
    setMember(result, name, changed);
  }
  return result;
}

function onlyRetained(object: Fields, given: Fields, retained: unknown, path: Path): Fields {
  if (!Array.isArray(retained)) failAt("malformed", [...path, "$retainKeys"], "must be a list");
  const stray = Object.keys(given).find((key) => given[key] !== null && key[0] !== "$" && !retained.includes(key));
  if (stray !== undefined) failAt("malformed", [...path, stray], "is set, but is not among $retainKeys");
  return Object.fromEntries(Object.entries(object).filter(([key]) => retained.includes(key)));
}

function patchValue(field: Field | undefined, old: unknown, patch: unknown, path: Path): unknown {
  const areAlike = (isObject(old) && isObject(patch)) || (Array.isArray(old) && Array.isArray(patch));
  if (!field && areAlike) failAt("mismatch", path, "is free-form, so nothing says how to merge it: use a merge patch");
  if (isObject(old) && isObject(patch)) {
    return field?.patchStrategy === "replace" ? patch : patchFields(field?.shape, old, patch, path);
  }
  if (!Array.isArray(old) || !Array.isArray(patch)) return asNewValue(patch);
  return field?.patchStrategy?.startsWith("merge") ? patchItems(field, old, patch, path) : patch;
}

/** With nothing to merge into, nulls and the parts that carry a directive have nothing to act on. */
function asNewValue(patch: unknown): unknown {
  if (Array.isArray(patch)) return patch.map(asNewValue).filter((item) => item !== undefined);
  if (!isObject(patch)) return patch;
  if (patch.$patch !== undefined) return undefined;
  const entries = Object.entries(patch).map(([key, value]) => [key, asNewValue(value)]);
  return Object.fromEntries(entries.filter(([, value]) => value !== null && value !== undefined));
}

function patchItems({ shape, patchMergeKey }: Field, old: unknown[], patch: unknown[], path: Path): unknown[] {
  const identity = identityBy(patchMergeKey, path);
  if (patchMergeKey === undefined) return arranged([...new Set([...old, ...patch])], patch, old, identity);

  const directiveOf = (item: unknown) => member(item, "$patch");
  if (patch.some((item) => ![undefined, "delete", "replace"].includes(directiveOf(item) as string))) {
    failAt("mismatch", path, "has an item whose $patch is neither replace nor delete");
  }
  const given = patch.filter((item) => directiveOf(item) === undefined);
  if (patch.some((item) => directiveOf(item) === "replace")) return given;
  const deleted = new Set(patch.filter((item) => directiveOf(item) === "delete").map(identity));
  const kept = old.filter((item) => !deleted.has(identity(item)));

  const merged = [...kept];
  const itemShape = shape.type === "list" ? shape.items : undefined;
  for (const [place, item] of given.entries()) {
    const wanted = identity(item);
    const index = merged.findIndex((other) => identity(other) === wanted);
    if (index < 0) merged.push(item);
    else merged[index] = patchFields(itemShape, merged[index] as Fields, item as Fields, [...path, place]);
  }
  return arranged(merged, given, kept, identity);
}
