import * as z from "zod";
import { DecodedStruct, isObject } from "./data.js";
import { dropsNull, memberShape } from "./decode/custom.js";
import { readScalar, wantedScalars } from "./decode/scalars.js";
import type { ScalarShape, Shape, StructShape } from "./shape.js";

type Form = "whole" | "patch";

const built: Record<Form, WeakMap<StructShape, z.ZodType>> = {
  whole: /* @__PURE__ */ new WeakMap(),
  patch: /* @__PURE__ */ new WeakMap(),
};

/** The zod schema of a named type: its fields, which are required, and its enums. It holds no rules. */
export function schemaOf<T>(shape: Shape): z.ZodType<T> {
  return z.lazy(() => convert(shape, "whole")) as z.ZodType<T>;
}

/** Like `schemaOf`, with every field optional at every depth. */
export function patchSchemaOf<T>(shape: Shape): z.ZodType<T> {
  return z.lazy(() => convert(shape, "patch")) as z.ZodType<T>;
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
      return z.array(convert(shape.items, form));
    case "map":
      return z.record(z.string(), convert(shape.values, form));
    case "either":
      return z.union([convert(shape.object, form), convert(shape.other, form)]);
    default:
      return convertScalar(shape);
  }
}

function convertStruct(shape: StructShape, form: Form): z.ZodType {
  let schema = built[form].get(shape);
  if (!schema) {
    schema = z.lazy(() => {
      const fields = [...shape.fields()].map(([name, field]) => {
        const value = convert(shape.custom || shape.name.endsWith("List") ? field.shape : embedded(field.shape), form);
        return [name, field.required && form === "whole" ? value : value.optional()] as const;
      });
      const object = shape.custom === "open" ? z.looseObject : z.strictObject;
      const prepare = shape.custom ? (input: unknown) => ownFields(shape, input) : withoutNulls;
      return z.preprocess(prepare, object(Object.fromEntries(fields)));
    });
    built[form].set(shape, schema);
  }
  return schema;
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

function withoutNulls(input: unknown): unknown {
  if (!isObject(input) || !Object.values(input).includes(null)) return input;
  return Object.fromEntries(Object.entries(input).filter(([, value]) => value !== null));
}

/** A custom resource may have a field named `constructor`, which zod would find on any ordinary object. */
function ownFields(shape: StructShape, input: unknown): unknown {
  if (!isObject(input)) return input;
  const own = new DecodedStruct();
  for (const [key, value] of Object.entries(input)) {
    const member = memberShape(shape, key);
    if (value !== null || !member || !dropsNull(member)) own[key] = value;
  }
  return own;
}

function convertScalar({ type, values }: ScalarShape): z.ZodType {
  if (type === "json") return z.unknown();
  if (type === "string") return values ? z.enum(values) : z.string();
  if (type === "boolean") return z.boolean();
  const isNumber = type === "int32" || type === "int64" || type === "number";
  const isEither = type === "quantity" || type === "intOrString";
  const base: z.ZodType = isNumber ? z.number() : isEither ? z.union([z.string(), z.number()]) : z.string();
  return base.refine((value) => readScalar(type, value) !== undefined, `must be ${wantedScalars[type]}`);
}
