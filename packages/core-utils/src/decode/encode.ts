import { type Fields, isEmpty, isObject } from "../data.js";
import type { FeatureGates } from "../feature-gates/state.js";
import { decodeBase64, encodeBase64 } from "../formats/bytes.js";
import { storedQuantity } from "../formats/quantity.js";
import { normalizeTime } from "../formats/time.js";
import type { DefaultsOptions } from "../kind/kind.js";
import { inRange } from "../release.js";
import { json, type Shape, type StructShape } from "../shape.js";
import { dropsNull, memberShape } from "./custom.js";
import { planOf, type Step } from "./plan.js";
import { isGatedOff } from "./problems.js";
import { zeroScalars } from "./scalars.js";

type Stage = DefaultsOptions["stage"];

function plainObject(keys: readonly string[], valueFor: (key: string) => unknown): Fields {
  let object: Fields = {};
  for (const key of keys) {
    const value = valueFor(key);
    if (value === undefined) continue;
    if (key === "__proto__") object = { ...object, [key]: value };
    else object[key] = value;
  }
  return object;
}

function mapValues(object: Fields, convert: (value: unknown, key: string) => unknown): Fields {
  return plainObject(Object.keys(object), (key) => convert(object[key], key));
}

/** Writes a decoded value as the server would answer with it. */
export function encode(shape: Shape, value: unknown, release: number, stage?: Stage, gates?: FeatureGates): unknown {
  switch (shape.type) {
    case "struct":
      if (shape.custom)
        return copyCustom(shape, value, (metadata, part) => encode(metadata, part, release, stage, gates));
      return encodeStruct(shape, value as Fields, release, stage, gates);
    case "list":
      return (value as unknown[]).map((item) => encode(shape.items, item, release, stage, gates));
    case "map":
      return encodeMap(shape.values, value as Fields, release, stage, gates);
    case "either":
      if (Array.isArray(value) && value.length === 0) return null;
      return encode(isObject(value) ? shape.object : shape.other, value, release, stage, gates);
    case "quantity":
      return storedQuantity(value as string);
    case "time":
    case "microTime":
      return typeof value === "string" ? normalizeTime(value, shape.type) : value;
    case "bytes":
      return encodeBase64(decodeBase64(value as string));
    default:
      return typeof value === "object" || value === undefined ? tidy(shape, value) : value;
  }
}

/** The fields to write, in the shape's order. Most types have far more than a value sets. */
function stepsFor(shape: StructShape, value: Fields): Step[] {
  const { fields, alwaysWritten } = planOf(shape);
  const steps = alwaysWritten.slice();
  for (const name in value) {
    const step = fields.get(name);
    if (!step || step.isAlwaysWritten || value[name] === undefined) continue;
    let place = steps.length;
    for (; place > 0 && (steps[place - 1] as Step).index > step.index; place--) steps[place] = steps[place - 1] as Step;
    steps[place] = step;
  }
  return steps;
}

function encodeStruct(shape: StructShape, value: Fields, release: number, stage: Stage, gates?: FeatureGates): Fields {
  const encoded: Fields = {};
  for (const { name, field, dependsOnRelease } of stepsFor(shape, value)) {
    if (dependsOnRelease && (!inRange(release, field) || (stage !== "decoded" && isGatedOff(field, release, gates))))
      continue;
    const zero = field.zero && (field.shape.type === "struct" ? {} : zeroScalars[field.shape.type as "string"]);
    const found = value[name] ?? (field.zero === "written" ? zero : undefined);
    if (field.zero === "omitted" && (found === zero || isEmpty(found))) continue;
    // Storage loses an empty list, which then comes back as null.
    const isLost = field.zero === "written" && stage !== "decoded" && Array.isArray(found) && found.length === 0;
    if (found !== undefined && !isLost) encoded[name] = encode(field.shape, found, release, stage, gates);
    else if (stage) encoded[name] = null;
  }
  return encoded;
}

function encodeMap(values: Shape, map: Fields, release: number, stage: Stage, gates?: FeatureGates): Fields {
  const keys = stage ? Object.keys(map).sort() : Object.keys(map);
  return plainObject(keys, (key) => encode(values, map[key], release, stage, gates));
}

/** What the server writes for a field, other than a struct, that it always has and that is not set. */
export function blankValue({ type }: Shape): unknown {
  return zeroScalars[type as "string"] ?? null;
}

/** A plain copy of input that decodes, as it was written, but with each null read as the server reads it. */
export function tidy(shape: Shape, value: unknown): unknown {
  if (shape.type === "struct" && shape.custom) return copyCustom(shape, value, tidy);
  if (shape.type === "either") return tidy(isObject(value) ? shape.object : shape.other, value);
  if (value === null || value === undefined) {
    if (shape.type === "struct" || shape.type === "map") return {};
    return shape.type === "list" ? [] : (zeroScalars[shape.type] ?? null);
  }
  if (Array.isArray(value)) return Array.from(value, (item) => tidy(shape.type === "list" ? shape.items : json, item));
  if (!isObject(value)) return value;
  return mapValues(value, (item, key) => {
    if (item === undefined || (item === null && shape.type === "struct")) return undefined;
    if (shape.type === "struct") return tidy(shape.fields().get(key)?.shape ?? json, item);
    return tidy(shape.type === "map" ? shape.values : json, item);
  });
}

/** A plain copy of a part of a custom resource. `copyMetadata` gets the parts that are built-in types. */
function copyCustom(shape: Shape, value: unknown, copyMetadata: (shape: Shape, value: unknown) => unknown): unknown {
  if (typeof value !== "object" || value === null) return value ?? null;
  if (shape.type === "struct" && !shape.custom) return copyMetadata(shape, value);
  if (Array.isArray(value)) {
    return Array.from(value, (item) => copyCustom(shape.type === "list" ? shape.items : json, item, copyMetadata));
  }
  return mapValues(value as Fields, (item, key) => {
    const member = memberShape(shape, key) ?? json;
    return item === undefined || (item === null && dropsNull(member))
      ? undefined
      : copyCustom(member, item, copyMetadata);
  });
}
