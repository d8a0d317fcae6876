/** Shapes describe API types as data. The decoder, the zod schemas and `explain` all read them. */

export type ScalarType =
  | "string"
  | "boolean"
  | "int32"
  | "int64"
  | "number"
  | "bytes"
  | "time"
  | "microTime"
  | "quantity"
  | "intOrString"
  | "json";

interface AnyShape {
  /** In a custom resource: null is a value here, and does not stand for an absent one. */
  readonly nullable?: boolean;
}

export interface ScalarShape extends AnyShape {
  readonly type: ScalarType;
  /** The values of an enum. Decoding takes any string: refusing the others is a rule. */
  readonly values?: readonly string[];
}

/** Server-side apply merges a list that has `keys` or is a `set`, and replaces any other whole. */
export interface ListShape extends AnyShape {
  readonly type: "list";
  readonly items: Shape;
  /** The fields by which server-side apply tells items apart. */
  readonly keys?: readonly string[];
  /** Server-side apply tells items apart by their values. */
  readonly set?: boolean;
}

export interface MapShape extends AnyShape {
  readonly type: "map";
  readonly values: Shape;
  /** Server-side apply replaces it whole. */
  readonly atomic?: boolean;
}

/** A value whose JSON type picks its shape, such as "a schema or a boolean". */
export interface EitherShape extends AnyShape {
  readonly type: "either";
  readonly object: Shape;
  readonly other: Shape;
}

export interface StructShape extends AnyShape {
  readonly type: "struct";
  readonly name: string;
  /**
   * Set on the parts of a custom resource, which the server keeps as plain JSON. Decoding refuses only unknown fields,
   * and not even those in an `open` struct; types and nulls are left to defaults and rules.
   */
  readonly custom?: "closed" | "open";
  /** Server-side apply replaces it whole, unless the field that holds it says otherwise. */
  readonly atomic?: boolean;
  /** Built on first use, so that importing a package costs little and types can refer to themselves. */
  fields(): ReadonlyMap<string, Field>;
}

export type Shape = ScalarShape | ListShape | MapShape | EitherShape | StructShape;

export interface FeatureGate {
  readonly name: string;
  /** The first minor release that has the gate, where the field is older. */
  readonly since?: number;
  /** The first minor release in which the gate is on by default, if any. */
  readonly onSince?: number;
}

export interface FieldTraits {
  /** The type demands the field. Decoding does not: what the server demands is a rule. */
  readonly required?: boolean;
  /**
   * Set where the server cannot tell the zero value (`""`, `0`, `false`, `{}`, `[]`) from an absent field.
   * It says whether the server's answer then omits the field or writes the zero.
   */
  readonly zero?: "omitted" | "written";
  /** The first and last minor release that know the field. */
  readonly since?: number;
  readonly until?: number;
  /** While this gate is off, the server silently drops the field. */
  readonly gate?: FeatureGate;
  /** Whether server-side apply replaces the value whole, where that departs from the struct's own `atomic`. */
  readonly atomic?: boolean;
  /** On a key of a list's items: the value by which server-side apply knows an item that leaves the key out. */
  readonly default?: string | number | boolean;
  /** How a strategic merge patch treats the value. Without one, it merges an object and replaces a list. */
  readonly patchStrategy?: "merge" | "merge,retainKeys" | "retainKeys" | "replace";
  /** The field by which a strategic merge patch tells a list's items apart. */
  readonly patchMergeKey?: string;
}

export interface Field extends FieldTraits {
  readonly shape: Shape;
}

export type FieldEntry = readonly [name: string, shape: Shape, traits?: FieldTraits];

export const string: ScalarShape = { type: "string" };
export const boolean: ScalarShape = { type: "boolean" };
export const int32: ScalarShape = { type: "int32" };
export const int64: ScalarShape = { type: "int64" };
export const number: ScalarShape = { type: "number" };
export const bytes: ScalarShape = { type: "bytes" };
export const time: ScalarShape = { type: "time" };
export const microTime: ScalarShape = { type: "microTime" };
export const quantity: ScalarShape = { type: "quantity" };
export const intOrString: ScalarShape = { type: "intOrString" };
export const json: ScalarShape = { type: "json" };

export function enumeration(...values: string[]): ScalarShape {
  return { type: "string", values };
}

export function list(items: Shape, ...keys: string[]): ListShape {
  return keys.length > 0 ? { type: "list", items, keys } : { type: "list", items };
}

export function set(items: Shape): ListShape {
  return { type: "list", items, set: true };
}

export function map(values: Shape): MapShape {
  return { type: "map", values };
}

export function either(object: Shape, other: Shape): EitherShape {
  return { type: "either", object, other };
}

export function struct(name: string, entries: () => readonly FieldEntry[]): StructShape {
  let fields: Map<string, Field> | undefined;
  return {
    type: "struct",
    name,
    fields() {
      fields ??= new Map(entries().map(([key, shape, traits]) => [key, { shape, ...traits }]));
      return fields;
    },
  };
}

export function customStruct(
  name: string,
  custom: "closed" | "open",
  entries: () => readonly FieldEntry[],
): StructShape {
  return { ...struct(name, entries), custom };
}

export function atomic<S extends StructShape | MapShape>(shape: S): S {
  return { ...shape, atomic: true };
}

export function nullable<S extends Shape>(shape: S): S {
  return { ...shape, nullable: true };
}
