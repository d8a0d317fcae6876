/** Writes a zod schema as a structural one. It reads zod's definitions, since JSON Schema has lost the refinements. */
import { fingerprint } from "@kubewright/cel/shared/formats";
import type { Path, Shape } from "@kubewright/core-utils";
import { sourceOf } from "@kubewright/core-utils/shared";
import * as z from "zod/v4/core";
import { DefinitionError } from "../definition.js";
import type { Schema } from "../schema.js";
import { builtInScalar, mergeTraits, withAtomicField, withUsableKeys } from "./built-in.js";
import { withCheck } from "./checks.js";
import { choiceOf, orNull, unionOf } from "./choices.js";
import { inexpressible, USE_A_RULE } from "./inexpressible.js";
import { keywordsOf, withKeywords, withPattern } from "./keywords.js";
import { patternOf } from "./pattern.js";

type Def = z.$ZodTypes["_zod"]["def"];

/** A getter can make a new schema at each level, so that none is ever met twice. */
const MAX_DEPTH = 200;

const KEEPS_UNKNOWN: Schema = { "x-kubernetes-preserve-unknown-fields": true };
const ANY_JSON: Schema = { ...KEEPS_UNKNOWN, nullable: true };

const CONVERT_LATER = "the server stores a value as it is written, so convert it where it is used";
const NO_EQUIVALENT: Partial<Record<Def["type"], readonly [what: string, advice: string]>> = {
  date: ["a Date", "use z.iso.datetime()"],
  bigint: ["a bigint", "use z.int()"],
  tuple: ["a tuple", "use z.array() or z.object()"],
  map: ["a Map", "use z.record()"],
  set: ["a Set", 'use z.array() with .meta({ "x-kubernetes-list-type": "set" })'],
  intersection: ["an intersection", "use .extend()"],
  pipe: ["a transform or a pipe", CONVERT_LATER],
  transform: ["a transform", CONVERT_LATER],
  catch: ["a .catch()", "use .default()"],
  custom: ["a custom check", USE_A_RULE],
};

/** `path` is the place in the object, and `outer` holds the schemas that lead there. */
export function fromZod(schema: z.$ZodType, path: Path = [], outer: readonly z.$ZodType[] = []): Schema {
  if (!schema?._zod) throw new DefinitionError(path, "must be a schema of zod 4");
  if (outer.includes(schema) || outer.length > MAX_DEPTH) {
    throw inexpressible(path.slice(0, 12), "a schema that contains itself", "end it with z.unknown() at some depth");
  }
  const source = sourceOf(schema);
  if (source?.hasRules) {
    throw inexpressible(path, "the rules of a built-in type", "use the schema of its fields, such as ContainerSchema");
  }
  const def = schema._zod.def as Def;
  if (!source && "coerce" in def && def.coerce) throw inexpressible(path, "a coercion", CONVERT_LATER);

  const below: Below = (inner, ...keys) => fromZod(inner, [...path, ...keys], [...outer, schema]);
  let node = (source && builtInScalar(source.shape)) ?? {
    ...structureOf(schema, path, below),
    ...(source && mergeTraits(source.shape)),
  };
  // A format, such as `z.email()`, is its own first check.
  const checks = [...("check" in def ? [schema as unknown as z.$ZodCheck] : []), ...(def.checks ?? [])];
  for (const check of checks) {
    const isInShape = source?.refinements.includes(check);
    if (!isInShape) node = withCheck(node, check, path);
  }
  return withUsableKeys(withKeywords(node, keywordsOf(schema, path)), itemShapeOf(schema));
}

type Below = (inner: z.$ZodType, ...keys: Path) => Schema;

function structureOf(schema: z.$ZodType, path: Path, below: Below): Schema {
  const def = schema._zod.def as Def;
  switch (def.type) {
    case "string":
    case "number":
    case "boolean":
      return { type: def.type };
    case "template_literal":
      return withPattern({ type: "string" }, patternOf(schema._zod.pattern as RegExp, path));
    case "enum":
    case "literal":
    case "null":
      return choiceOf([...(schema._zod.values ?? [])], path);
    case "any":
    case "unknown":
      return ANY_JSON;
    case "array":
      return listOf(below(def.element, 0), itemShapeOf(schema));
    case "object":
      return objectOf(def, sourceOf(schema)?.shape, path, below);
    case "record":
      return recordOf(def, path, below);
    case "union":
      return unionOf(
        def.options.map((option) => below(option)),
        path,
      );
    case "nullable":
      return orNull(below(def.innerType));
    case "default":
    case "prefault":
      return { ...below(def.innerType), default: defaultOf(def, path) };
    case "optional":
    case "nonoptional":
    case "readonly":
    case "lazy":
      return below(innerOf(schema) as z.$ZodType);
    default:
      throw inexpressible(path, ...(NO_EQUIVALENT[def.type] ?? [`the type ${def.type}`, "use a type that JSON has"]));
  }
}

function innerOf(schema: z.$ZodType): z.$ZodType | undefined {
  const def = schema._zod.def as Def;
  if (def.type === "lazy") return (schema as z.$ZodLazy)._zod.innerType;
  return "innerType" in def ? def.innerType : undefined;
}

/** A schema, and those that it wraps, from the outside in. */
function layersOf(schema: z.$ZodType): z.$ZodType[] {
  const inner = innerOf(schema);
  return inner ? [schema, ...layersOf(inner)] : [schema];
}

function isRequired(schema: z.$ZodType): boolean {
  const types = layersOf(schema).map(({ _zod }) => _zod.def.type);
  if (types.includes("default") || types.includes("prefault")) return false;
  return types.find((type) => type === "optional" || type === "nonoptional") !== "optional";
}

/** For a list of one of our types, that type. */
function itemShapeOf(schema: z.$ZodType): Shape | undefined {
  const def = layersOf(schema).at(-1)?._zod.def as Def;
  return def.type === "array" ? sourceOf(layersOf(def.element).at(-1) as z.$ZodType)?.shape : undefined;
}

/** By the API's conventions, conditions are told apart by their type. */
function listOf(items: Schema, item: Shape | undefined): Schema {
  const isCondition = item?.type === "struct" && item.name === "Condition" && items.properties?.type;
  return { type: "array", items, ...(isCondition && mergeTraits({ type: "list", items: item, keys: ["type"] })) };
}

function objectOf(
  { shape, catchall }: Pick<z.$ZodObjectDef, "shape" | "catchall">,
  builtIn: Shape | undefined,
  path: Path,
  below: Below,
): Schema {
  const fields = Object.entries(shape);
  const properties = fields.map(([name, field]) => [name, withAtomicField(below(field, name), builtIn, name)]);
  const required = fields.flatMap(([name, field]) => (isRequired(field) ? name : []));
  const node: Schema = {
    type: "object",
    ...(required.length > 0 && { required }),
    ...(fields.length > 0 && { properties: Object.fromEntries(properties) }),
  };
  if (!catchall || catchall._zod.def.type === "never") return node;
  const others = below(catchall, "*");
  if (fingerprint(others) === fingerprint(ANY_JSON)) return { ...node, ...KEEPS_UNKNOWN };
  if (fields.length === 0) return { ...node, additionalProperties: others };
  throw inexpressible(path, "both named fields and a typed .catchall()", "move the others into a z.record()");
}

function recordOf(def: z.$ZodRecordDef, path: Path, below: Below): Schema {
  const { keyType, valueType } = def;
  const { type, enum: listed, description: _, ...bounds } = below(keyType, "*");
  if (type !== "string" || Object.keys(bounds).length > 0 || (listed && def.mode === "loose")) {
    throw inexpressible(path, "a check on the keys of a record", `use z.string() for them, and ${USE_A_RULE}`);
  }
  if (!listed) return objectOf({ shape: {}, catchall: valueType }, undefined, path, below);
  // Before it had `partial`, zod marked a partial record by taking the values from its key.
  const isPartial = def.partial || !keyType._zod.values;
  const field = isPartial ? new z.$ZodOptional({ type: "optional", innerType: valueType }) : valueType;
  return objectOf({ shape: Object.fromEntries(listed.map((key) => [key, field])) }, undefined, path, below);
}

function defaultOf(def: { readonly defaultValue: unknown }, path: Path): unknown {
  // Where zod was given a function, each read calls it.
  const [value, again] = [def.defaultValue, def.defaultValue];
  if (value === null) throw inexpressible(path, "null for a default", "use .optional()");
  if (fingerprint(value) === fingerprint(again)) return value;
  throw inexpressible(path, "a default that is computed anew", "give a fixed one");
}
