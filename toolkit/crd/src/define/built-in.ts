/** What the shape of an embedded built-in type adds to its zod schema. */
import type { Shape } from "@kubewright/core-utils";
import { propertyOf, type Schema } from "../schema.js";
import { BASE64 } from "./string-formats.js";

const QUANTITY = String.raw`^[+-]?(\d+(\.\d*)?|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d{1,18})?$`;

const SCALARS: Partial<Record<Shape["type"], Schema>> = {
  quantity: { "x-kubernetes-int-or-string": true, pattern: QUANTITY },
  int64: { type: "integer", format: "int64" },
  time: { type: "string", format: "date-time" },
  microTime: { type: "string", format: "date-time", pattern: String.raw`\.\d{6}[Z+-]` },
  bytes: { type: "string", pattern: BASE64 },
};

/** The node for a scalar that zod knows only by a refinement. */
export function builtInScalar({ type }: Shape): Schema | undefined {
  return SCALARS[type];
}

/** How server-side apply merges a value of this shape. */
export function mergeTraits(shape: Shape): Schema {
  if (shape.type !== "list") return "atomic" in shape && shape.atomic ? { "x-kubernetes-map-type": "atomic" } : {};
  if (shape.keys) return { "x-kubernetes-list-type": "map", "x-kubernetes-list-map-keys": shape.keys };
  return shape.set ? { "x-kubernetes-list-type": "set" } : {};
}

/** A field can overrule its type on whether it is replaced whole. */
export function withAtomicField(node: Schema, holder: Shape | undefined, name: string): Schema {
  const atomic = holder?.type === "struct" ? holder.fields().get(name)?.atomic : undefined;
  if (atomic === undefined || node.type !== "object") return node;
  return { ...node, "x-kubernetes-map-type": atomic ? "atomic" : "granular" };
}

/** A definition must require each key of a list, or give it a default. A built-in type has its own for that. */
export function withUsableKeys(list: Schema, item: Shape | undefined): Schema {
  const keys = list["x-kubernetes-list-map-keys"];
  if (!list.items || !Array.isArray(keys) || item?.type !== "struct") return list;
  let items = list.items;
  for (const key of keys) {
    const [property, field] = [propertyOf(items, key), item.fields().get(key)];
    if (!property || !field || property.default !== undefined || items.required?.includes(key)) continue;
    items =
      field.default === undefined || field.required
        ? { ...items, required: [...(items.required ?? []), key] }
        : { ...items, properties: { ...items.properties, [key]: { ...property, default: field.default } } };
  }
  return { ...list, items };
}
