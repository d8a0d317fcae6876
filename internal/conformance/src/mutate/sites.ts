import type { Shape } from "@kubewright/core-utils";
import { isObject } from "@kubewright/core-utils/rules";
import { json } from "@kubewright/core-utils/shapes";
import { childrenOf, type Json, type Path } from "../json.js";

/** A value in an object, with what the API says of it. */
export interface Site {
  readonly path: Path;
  readonly value: Json;
  readonly shape: Shape;
  /** The nearest field that holds it, as `Type.field`. */
  readonly field: string;
}

export function* sitesOf(value: Json, declared: Shape, path: Path = [], field = ""): Generator<Site> {
  const shape = resolve(declared, value);
  yield { path, value, shape, field };
  for (const [key, child] of childrenOf(value)) {
    if (shape.type === "struct") {
      const childShape = shape.fields().get(String(key))?.shape;
      if (childShape) yield* sitesOf(child, childShape, [...path, key], `${shape.name}.${key}`);
    } else if (shape.type === "list") yield* sitesOf(child, shape.items, [...path, key], field);
    else if (shape.type === "map") yield* sitesOf(child, shape.values, [...path, key], field);
  }
}

/** Free-form JSON is changed as if it had the shape of what it holds. */
function resolve(shape: Shape, value: Json): Shape {
  if (shape.type === "either") return isObject(value) ? shape.object : shape.other;
  if (shape.type !== "json") return shape;
  if (Array.isArray(value)) return { type: "list", items: json };
  if (isObject(value)) return { type: "map", values: json };
  if (typeof value === "number") return { type: "number" };
  return { type: typeof value === "boolean" ? "boolean" : "string" };
}

export const fieldName = (field: string): string => field.slice(field.lastIndexOf(".") + 1);
