import * as z from "zod";
import { readScalar, wantedScalars } from "../decode/scalars.js";
import type { ScalarShape, ScalarType, Shape, StructShape } from "../shape.js";
import { withSource } from "./source.js";
import { type FieldTable, zodStruct } from "./struct.js";
import type { ObjectSchema } from "./types.js";

type Form = "whole" | "patch";

const built: Record<Form, WeakMap<StructShape, z.ZodType>> = {
  whole: /* @__PURE__ */ new WeakMap(),
  patch: /* @__PURE__ */ new WeakMap(),
};

/** The zod schema of a type: its fields, which are required, and its enums. It holds no rules. */
export function schemaOf<T>(shape: Shape): z.ZodType<T> {
  return convert(shape, "whole") as z.ZodType<T>;
}

/** Like `schemaOf`, with every field optional at every depth. */
export function patchSchemaOf<T>(shape: Shape): z.ZodType<T> {
  return convert(shape, "patch") as z.ZodType<T>;
}

/** `schemaOf` or `patchSchemaOf` for a struct, typed as the zod object that it is. */
export function objectSchemaOf<T>(shape: StructShape, form: "whole" | "patch" = "whole"): ObjectSchema<T> {
  return convert(shape, form) as never;
}

function convert(shape: Shape, form: Form): z.ZodType {
  const schema = convertValue(shape, form);
  return shape.nullable ? schema.nullable() : schema;
}

function convertValue(shape: Shape, form: Form): z.ZodType {
  switch (shape.type) {
    case "struct":
      return convertStruct(shape, form);
    case "list":
      return withSource(z.array(convert(shape.items, form)), shape);
    case "map":
      return withSource(z.record(z.string(), convert(shape.values, form)), shape);
    case "either":
      return z.union([convert(shape.object, form), convert(shape.other, form)]);
    default:
      return withSource(convertScalar(shape), shape);
  }
}

function convertStruct(shape: StructShape, form: Form): z.ZodType {
  let schema = built[form].get(shape);
  if (!schema) {
    schema = zodStruct(shape, () => fieldSchemas(shape, form));
    built[form].set(shape, schema);
  }
  return schema;
}

export function fieldSchemas(shape: StructShape, form: Form): FieldTable {
  const fields = [...shape.fields()].map(([name, field]) => {
    const value = convert(shape.custom || shape.name.endsWith("List") ? field.shape : embedded(field.shape), form);
    return [name, field.required && form === "whole" ? value : value.optional()] as const;
  });
  return Object.fromEntries(fields);
}

/** A kind inside another object, such as a StatefulSet's claim template, may leave out `apiVersion` and `kind`. */
function embedded(shape: Shape): Shape {
  if (shape.type === "list") return { ...shape, items: embedded(shape.items) };
  if (shape.type !== "struct") return shape;
  const kind = shape.fields().get("kind")?.shape;
  if (kind?.type !== "string" || kind.values?.[0] !== shape.name) return shape;
  const fields = new Map(shape.fields());
  for (const [name, field] of fields) {
    if (name === "apiVersion" || name === "kind") fields.set(name, { ...field, required: false });
  }
  return { ...shape, fields: () => fields };
}

function convertScalar({ type, values }: ScalarShape): z.ZodType {
  if (type === "json") return z.unknown();
  if (type === "string") return values ? z.enum(values) : z.string();
  if (type === "boolean") return z.boolean();
  if (type === "number") return z.number();
  if (type === "int32") return z.int32();
  if (type === "intOrString") return z.union([z.string(), z.int32()], `must be ${wantedScalars[type]}`);
  if (type === "quantity") return readableAs(type, z.union([z.string(), z.number()]));
  // `z.int()` stops at 2^53.
  if (type === "int64") return readableAs(type, z.number()).meta({ type: "integer" });
  return readableAs(type, z.string());
}

function readableAs(type: Exclude<ScalarType, "json">, base: z.ZodType): z.ZodType {
  return base.refine((value) => readScalar(type, value) !== undefined, `must be ${wantedScalars[type]}`);
}
