import type { Place } from "@kubewright/core-utils";
import { isObject } from "@kubewright/core-utils/rules";
import { childrenOf, perSchema, propertyOf, type Schema, valuesOf } from "../schema.js";

/** Makes a function that calls `check` on each value whose schema is `wanted`, skipping branches that have none. */
export function eachValueWhere(
  wanted: (schema: Schema) => boolean,
): (schema: Schema, value: unknown, at: Place, check: (schema: Schema, value: unknown, at: Place) => void) => void {
  const leadsThere: (schema: Schema) => boolean = perSchema(
    (schema) => wanted(schema) || childrenOf(schema).some((child) => leadsThere(child.schema)),
  );
  return function walk(schema, value, at, check) {
    if (!leadsThere(schema)) return;
    if (wanted(schema)) at.separately(() => check(schema, value, at));
    eachChild(schema, value, at, (child, member, place) => walk(child, member, place, check));
  };
}

/** Goes through the members that have a schema. Outside OpenAPI's own checks, the server writes a map's key as `[key]`. */
export function eachChild(
  schema: Schema,
  value: unknown,
  at: Place,
  visit: (schema: Schema, member: unknown, at: Place, key: string | number) => void,
): void {
  const { items } = schema;
  if (Array.isArray(value) && items) {
    for (const index of value.keys()) at.separately(() => visit(items, value[index], at.index(index), index));
  } else if (isObject(value)) {
    for (const key of at.separately(() => Object.keys(value))) {
      const property = propertyOf(schema, key);
      const child = property ?? valuesOf(schema);
      if (child) at.separately(() => visit(child, value[key], property ? at.field(key) : at.entry(key), key));
    }
  }
}
