import type * as z from "zod";
import type { IsMap, KindInput, Loose, TypeMeta } from "../types.js";

type IsSame<A, B> = [A, B] extends [B, A] ? true : false;

type SchemaFor<Value> = unknown extends Value
  ? z.ZodUnknown
  : null extends Value
    ? z.ZodNullable<NonNullSchemaFor<Exclude<Value, null>>>
    : NonNullSchemaFor<Value>;

type NonNullSchemaFor<Value> = [Value] extends [string]
  ? string extends Value
    ? z.ZodString
    : z.ZodEnum<{ [Choice in Value]: Choice }>
  : IsSame<Value, number> extends true
    ? z.ZodNumber
    : IsSame<Value, boolean> extends true
      ? z.ZodBoolean
      : [Value] extends [readonly (infer Item)[]]
        ? z.ZodArray<SchemaFor<Item>>
        : [Value] extends [object]
          ? IsMap<Value> extends true
            ? z.ZodRecord<z.ZodString, SchemaFor<Value[keyof Value]>>
            : ObjectSchema<Value>
          : z.ZodType<Value, Value>;

/** The `shape` of the zod schema of `T`. */
type FieldSchemas<T> = {
  -readonly [K in keyof T as string extends K ? never : K extends string ? K : never]-?: object extends Pick<T, K>
    ? z.ZodOptional<SchemaFor<Exclude<T[K], undefined>>>
    : SchemaFor<T[K]>;
};

type PlainObject<T> = z.ZodObject<FieldSchemas<T>, string extends keyof T ? z.core.$loose : z.core.$strict>;

/** The same type as `T`. Unlike an interface, it is a `Record<string, unknown>`, as the output of a `z.ZodObject` must be. */
export type Parsed<T> = { [K in keyof T]: T[K] };

interface Internals<T, Input> extends z.core.$ZodTypeInternals<Parsed<T>, Input> {
  def: PlainObject<T>["_zod"]["def"];
  isst: PlainObject<T>["_zod"]["isst"];
  config: PlainObject<T>["_zod"]["config"];
  propValues: z.core.util.PropValues;
  optin?: "optional" | undefined;
}

/** A `z.ZodObject` of its own, since zod's would spell out `T` at every depth and add `undefined` to its optional fields. */
interface TypedObject<T, Input>
  extends z.ZodType<Parsed<T>, Input, Internals<T, Input>>,
    Pick<PlainObject<T>, Exclude<keyof z.ZodObject, keyof z.ZodType>> {}

/** The zod object for the type `T`. It checks fields, types and enums. */
export interface ObjectSchema<T> extends TypedObject<T, Parsed<T>> {}

/** The zod object for a kind or a part `T`, which also runs its rules. */
export interface SchemaWithRules<T> extends TypedObject<T, Loose<T extends TypeMeta ? KindInput<T> : T>> {}
