import type { Shape } from "@kubewright/core-utils";
import { isObject } from "@kubewright/core-utils/rules";
import type { ListShape } from "@kubewright/core-utils/shapes";

export function memberShape(shape: Shape | undefined, key: string): Shape | undefined {
  if (shape?.type === "struct") return shape.fields().get(key)?.shape;
  return shape?.type === "map" ? shape.values : undefined;
}

/** The values by which apply tells an item of a set or a keyed list from the others, with the keys' defaults. */
export function keyValues({ keys, items }: ListShape, item: unknown): unknown[] {
  if (!keys) return [item];
  const fields = items.type === "struct" ? items.fields() : undefined;
  return keys.map((key) => (isObject(item) ? item[key] : undefined) ?? fields?.get(key)?.default);
}

/** Text that is equal for items with equal keys; undefined when a key is not known yet. */
export function identityOf(shape: ListShape, item: unknown): string | undefined {
  if (typeof item === "symbol") return undefined;
  let isKnown = true;
  const text = JSON.stringify(keyValues(shape, item), (_, value) => {
    if (typeof value === "symbol") isKnown = false;
    return typeof value === "bigint" ? `${value}n` : value;
  });
  return isKnown ? text : undefined;
}
