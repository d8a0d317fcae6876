import type { Shape } from "@kubewright/core-utils";
import type { UncheckedObject } from "./metadata.js";

function isMap(value: unknown): value is UncheckedObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** `given` with whatever else `stored` holds, as an apply leaves the fields that the server and others have set. */
export function overlay(shape: Shape | undefined, stored: unknown, given: unknown): unknown {
  if (shape?.type === "list" && shape.keys && Array.isArray(stored) && Array.isArray(given)) {
    return overlayItems(shape.items, shape.keys, stored, given);
  }
  if (!isMap(stored) || !isMap(given)) return given;
  const shapeAt = (key: string) => {
    if (shape?.type === "struct") return shape.fields().get(key)?.shape;
    return shape?.type === "map" ? shape.values : undefined;
  };
  const merged = Object.entries(given).map(([key, value]) => [key, overlay(shapeAt(key), stored[key], value)]);
  return Object.fromEntries([...Object.entries(stored), ...merged]);
}

/** Items pair by their first key. The others, such as a port's protocol, may be left to their defaults. */
function overlayItems(shape: Shape, [key = ""]: readonly string[], stored: unknown[], given: unknown[]): unknown[] {
  const idOf = (item: unknown) => (isMap(item) ? item[key] : item);
  const storedById = new Map(stored.map((item) => [idOf(item), item]));
  const givenIds = new Set(given.map(idOf));
  return [
    ...given.map((item) => overlay(shape, storedById.get(idOf(item)), item)),
    ...stored.filter((item) => !givenIds.has(idOf(item))),
  ];
}
