import type * as z from "zod";
import type { Shape } from "../shape.js";
import type { StructDef } from "./struct.js";

/** What a zod schema of ours was built from, which says more than zod can: list keys, quantities, atomic values. */
export interface SchemaSource {
  readonly shape: Shape;
  /** The refinements that stand for the shape. Any other was added by a user. */
  readonly refinements: readonly unknown[];
  /** Whether it also runs the rules of a kind. */
  readonly hasRules: boolean;
}

/** The note is in the schema's definition, which `describe`, `max` and the like hand on to their result. */
export function withSource(schema: z.ZodType, shape: Shape): z.ZodType {
  const { def } = schema._zod;
  const source: SchemaSource = { shape, refinements: def.checks ?? [], hasRules: false };
  Object.assign(def, { source });
  return schema;
}

/** The source of one of our schemas, or of one that is derived from it; undefined for any other. */
export function sourceOf(schema: z.core.$ZodType): SchemaSource | undefined {
  const { source, struct, withRules } = schema._zod.def as Partial<StructDef> & { source?: SchemaSource };
  return struct ? { shape: struct, refinements: [], hasRules: withRules !== undefined } : source;
}
