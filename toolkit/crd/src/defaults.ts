import { copyOf } from "@kubewright/core-utils";
import { type Fields, isObject } from "@kubewright/core-utils/rules";
import { childOf, perSchema, type Schema } from "./schema.js";

const hasDefault = (schema: Schema) => schema.default !== undefined && schema.default !== null;

const propertiesWithDefault = perSchema((schema) =>
  Object.entries(schema.properties ?? {}).filter(([, property]) => hasDefault(property)),
);

// A default depends on no other field. Descriptors go past the view that tracks unknown values, so that one
// unknown field does not make every default after it unknown too.
function read(holder: object, key: string | number): unknown {
  return Object.getOwnPropertyDescriptor(holder, key)?.value;
}

function setDefault(holder: object, key: string | number, schema: Schema): void {
  const value = copyOf(schema.default);
  Object.defineProperty(holder, key, { value, enumerable: true, writable: true, configurable: true });
}

/** Fills in defaults, in place. A null that is not `nullable` gives way to a default, or else leaves its object. */
export function applyDefaults(value: unknown, schema: Schema): void {
  if (Array.isArray(value)) {
    for (const index of value.keys()) settle(value, index, schema.items);
  } else if (isObject(value)) {
    for (const [name, property] of propertiesWithDefault(schema)) {
      if (read(value, name) === undefined) setDefault(value, name, property);
    }
    for (const key of Object.keys(value)) settle(value, key, childOf(schema, key));
  }
}

function settle(holder: Fields | unknown[], key: string | number, schema: Schema | undefined): void {
  if (!schema) return;
  if (read(holder, key) === null && !schema.nullable) {
    if (hasDefault(schema)) setDefault(holder, key, schema);
    else if (!Array.isArray(holder)) delete holder[key];
  }
  applyDefaults(read(holder, key), schema);
}
