import { type Field, inRange, type Shape, type StructShape } from "@kubewright/core-utils";
import { isObject } from "@kubewright/core-utils/rules";
import type { Json, JsonObject } from "../json.js";
import type { Donors } from "./donors.js";
import * as pools from "./pools.js";
import type { Random } from "./random.js";
import { fieldName } from "./sites.js";

export interface Context {
  readonly random: Random;
  readonly donors: Donors;
  /** The minor release of the server that is asked. */
  readonly release: number;
}

/** Servers before 1.25 ignore unknown fields, so sending one would test nothing. */
export const refusesUnknownFields = (release: number): boolean => release >= 25;

/** The fields worth sending: those of the release, and now and then one of another. */
export function usableFields(shape: StructShape, { release, random }: Context): [string, Field][] {
  const strays = refusesUnknownFields(release) && random.chance(0.1);
  return [...shape.fields()].filter(([, field]) => strays || inRange(release, field));
}

/** A value that stands a fair chance of being accepted: another object's, or one made from the shape. */
export function plausibleValue(shape: Shape, field: string, context: Context, depth = 0): Json {
  const { random } = context;
  const offered = context.donors(shape, field);
  const donated = refusesUnknownFields(context.release)
    ? offered
    : offered.filter((value) => hasOnlyKnownFields(shape, value));
  if (donated.length > 0 && random.chance(0.7)) return random.pick(donated);
  switch (shape.type) {
    case "struct":
      return plausibleStruct(shape, context, depth);
    case "list":
      return [plausibleValue(shape.items, field, context, depth)];
    case "map":
      return { [random.pick(["cpu", "example.com/key"])]: plausibleValue(shape.values, field, context, depth) };
    case "either":
      return plausibleValue(random.pick([shape.object, shape.other]), field, context, depth);
    default:
      if (random.chance(0.15)) return trickyScalar(shape, field, context);
      return random.pick<Json>(shape.values ?? plainScalars[shape.type]);
  }
}

/** Another version's type of the same name can have other fields. */
function hasOnlyKnownFields(shape: Shape, value: Json): boolean {
  if (shape.type === "list" && Array.isArray(value))
    return value.every((item) => hasOnlyKnownFields(shape.items, item));
  if (shape.type !== "struct" || !isObject(value)) return true;
  return Object.entries(value).every(([name, member]) => {
    const field = shape.fields().get(name);
    return field !== undefined && hasOnlyKnownFields(field.shape, member);
  });
}

function plausibleStruct(shape: StructShape, context: Context, depth: number): JsonObject {
  const fields = usableFields(shape, context);
  const optionalChance = depth > 2 ? 0 : Math.min(0.5, 1.5 / fields.length);
  const chosen = fields.filter(([, { required }]) => context.random.chance(required ? 0.95 : optionalChance));
  return Object.fromEntries(
    chosen.map(([name, field]) => [name, plausibleValue(field.shape, `${shape.name}.${name}`, context, depth + 1)]),
  );
}

const plainScalars = {
  string: ["alpha", "beta"],
  boolean: [true, false],
  int32: [1, 2, 10],
  int64: [1, 10, 3600],
  number: [1, 2.5],
  bytes: ["YWJj"],
  time: ["2025-03-04T05:06:07Z"],
  microTime: ["2025-03-04T05:06:07.000008Z"],
  quantity: ["1", "500m", "2Gi"],
  intOrString: [1, 80, "25%"],
  json: ["alpha", 1, true, { key: "value" }, ["alpha"]],
};

/** A scalar of the right JSON type from the edge of some format or range. */
export function trickyScalar(shape: Shape, field: string, { random }: Context, current?: Json): Json {
  switch (shape.type) {
    case "boolean":
      return !current;
    case "int32":
    case "int64":
    case "number":
      return typeof current === "number" && random.chance(0.2)
        ? random.pick([current - 1, current + 1, -current, current * 10])
        : random.pick(pools.integers);
    case "quantity":
      return random.pick(pools.quantities);
    case "intOrString":
      return random.pick(pools.intsOrStrings);
    case "bytes":
      return random.pick(pools.base64);
    case "time":
    case "microTime":
      return random.pick(pools.times);
    default: {
      const suited = pools.poolsFor(fieldName(field), typeof current === "string" ? current : "");
      return random.pick(suited.length > 0 && random.chance(0.75) ? random.pick(suited) : pools.anyStrings);
    }
  }
}

/** A near miss: the text with one slip, or stretched to a length that some limit names. */
export function editedText(text: string, random: Random): string {
  const characters = [...text];
  const at = random.below(characters.length + 1);
  const mark = random.pick([..."-._/:* %,=A0"]);
  return random.pick([
    () => text.toUpperCase(),
    () => text.toLowerCase(),
    () => `${text}${mark}`,
    () => `${mark}${text}`,
    () => `${text}x`,
    () => characters.toSpliced(at, 0, mark).join(""),
    () => characters.toSpliced(at, 1).join(""),
    () => text.padEnd(random.pick(pools.boundaryLengths), "x"),
    () => text.padEnd(random.pick(pools.boundaryLengths), "x"),
  ])();
}
