import * as z from "zod";
import { $constructor } from "zod/v4/core";
import { DecodedStruct, isObject, ownValue } from "../data.js";
import { dropsNull, memberShape } from "../decode/custom.js";
import type { StructShape } from "../shape.js";

export type FieldTable = Readonly<Record<string, z.ZodType>>;
export type Parse = z.ZodObject["_zod"]["parse"];

/** `pick`, `extend` and the like hand all of this on, with a new `shape`. */
export interface StructDef extends z.core.$ZodObjectDef {
  /** Keeps `z.compile`, which would see an ordinary object, from replacing our parser. */
  readonly coerce: true;
  readonly struct: StructShape;
  /** The shape and the catch-all that it started with. */
  readonly original: { fields(): FieldTable; readonly catchall: z.ZodType };
  /** Adds rules to the parser. */
  readonly withRules?: ((parse: Parse, def: StructDef) => Parse) | undefined;
}

/** A zod object that reads null as the server does. A preprocessing step would do that too, but is no zod object. */
const ZodStruct: $constructor<z.ZodObject, StructDef> = /* @__PURE__ */ $constructor<z.ZodObject, StructDef>(
  "ZodStruct",
  (schema, def) => {
    const parent: $constructor<z.ZodObject> = z.ZodObject;
    parent.init(schema, def);
    const { parse } = schema._zod;
    const withoutNulls: Parse = (payload, context) => {
      payload.value = givenFields(def, payload.value);
      return parse(payload, context);
    };
    schema._zod.parse = def.withRules?.(withoutNulls, def) ?? withoutNulls;
  },
);

function definitionOf(struct: StructShape, build: () => FieldTable, withRules: StructDef["withRules"]): StructDef {
  let table: FieldTable | undefined;
  const fields = (): FieldTable => (table ??= build());
  const catchall = struct.custom === "open" ? z.unknown() : z.never();
  return {
    type: "object",
    // A getter, so that types can refer to themselves.
    get shape() {
      return fields();
    },
    catchall,
    coerce: true,
    struct,
    original: { fields, catchall },
    withRules,
  };
}

/** A group exports hundreds of these, so each stays an empty object until one of its members is first asked for. */
export function zodStruct(
  struct: StructShape,
  build: () => FieldTable,
  withRules?: StructDef["withRules"],
): z.ZodObject {
  const construct = (): object => {
    Object.setPrototypeOf(schema, ZodStruct.prototype);
    ZodStruct.init(schema, definitionOf(struct, build, withRules));
    for (const finish of schema._zod.deferred ?? []) finish();
    return schema;
  };
  const onFirstUse: ProxyHandler<object> = {
    get: (_, key) => Reflect.get(construct(), key),
    has: (_, key) => key in construct(),
  };
  const schema: z.ZodObject = Object.create(new Proxy({}, onFirstUse));
  return schema;
}

function unwrapped(schema: z.core.$ZodType | undefined): unknown {
  const def = schema?._zod.def;
  const isWrapper = def?.type === "optional" || def?.type === "nonoptional";
  return isWrapper ? unwrapped((def as z.core.$ZodOptionalDef).innerType) : schema;
}

/** Whether the schema has a field of this name that `extend` put there. */
export function isExtension({ shape, original }: StructDef, name: string): boolean {
  return (
    Object.hasOwn(shape, name) &&
    unwrapped(shape[name]) !== unwrapped(ownValue(original.fields(), name) as z.ZodType | undefined)
  );
}

function isAbsentWhenNull(def: StructDef, name: string): boolean {
  if (isExtension(def, name)) return false;
  const member = memberShape(def.struct, name);
  return !def.struct.custom || (member !== undefined && dropsNull(member));
}

function givenFields(def: StructDef, input: unknown): unknown {
  if (!isObject(input) || !(def.struct.custom || Object.values(input).includes(null))) return input;
  // A custom resource may have a field named `constructor`, which zod would find on any ordinary object.
  const given = new DecodedStruct();
  for (const [name, value] of Object.entries(input)) {
    if (value !== null || !isAbsentWhenNull(def, name)) given[name] = value;
  }
  return given;
}
