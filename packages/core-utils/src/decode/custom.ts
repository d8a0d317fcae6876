/** What decoding and encoding need to know about the parts of a custom resource. */
import { isObject } from "../data.js";
import { json, type Shape } from "../shape.js";
import { wantedScalars } from "./scalars.js";

/** The shape of an object's member; undefined where the server would prune the member. */
export function memberShape(shape: Shape, key: string): Shape | undefined {
  if (shape.type === "map") return shape.values;
  if (shape.type !== "struct") return shape.type === "json" ? json : undefined;
  return shape.fields().get(key)?.shape ?? (shape.custom === "open" ? json : undefined);
}

/** Whether a null member is as good as an absent one. */
export function dropsNull(member: Shape): boolean {
  return !member.nullable && member.type !== "json";
}

export function holdsFields(value: unknown): boolean {
  return Array.isArray(value) ? value.some(holdsFields) : isObject(value) && Object.keys(value).length > 0;
}

/** Completes "must be …". */
export function wantedFor({ type }: Shape): string {
  if (type === "list") return "a list";
  return type === "struct" || type === "map" || type === "either" || type === "json"
    ? "an object"
    : wantedScalars[type];
}
