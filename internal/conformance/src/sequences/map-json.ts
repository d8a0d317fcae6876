import { isObject } from "@kubewright/core-utils/rules";
import type { Json, Path } from "../json.js";

/** A copy with each value changed, from the leaves up. */
export function mapJson(value: Json, change: (value: Json, path: Path) => Json, path: Path = []): Json {
  if (Array.isArray(value))
    return change(
      value.map((item, index) => mapJson(item, change, [...path, index])),
      path,
    );
  if (!isObject(value)) return change(value, path);
  const entries = Object.entries(value).map(([key, member]) => [key, mapJson(member as Json, change, [...path, key])]);
  return change(Object.fromEntries(entries), path);
}
