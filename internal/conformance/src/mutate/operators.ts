import { isObject } from "@kubewright/core-utils/rules";
import type { Json, JsonObject, Path } from "../json.js";
import * as pools from "./pools.js";
import { fieldName, type Site } from "./sites.js";
import {
  type Context,
  editedText,
  plausibleValue,
  refusesUnknownFields,
  trickyScalar,
  usableFields,
} from "./values.js";

/** A value to put at a path; `undefined` removes what is there. */
export interface Change {
  readonly path: Path;
  readonly value: Json | undefined;
}

/** Proposes a change at a site, or none if it does not apply there. `sites` are all of the same object's. */
type Operator = (site: Site, context: Context, sites: readonly Site[]) => Change | undefined;

const to = ({ path }: Site, value: Json | undefined): Change => ({ path, value });
const at = ({ path }: Site, key: string | number, value: Json): Change => ({ path: [...path, key], value });
const isScalar = (value: Json) => typeof value !== "object";

const remove: Operator = (site) => to(site, undefined);

const nullify: Operator = (site) => to(site, null);

const empty: Operator = (site) => {
  if (typeof site.value === "object") return to(site, Array.isArray(site.value) ? [] : {});
  return to(site, typeof site.value === "string" ? "" : typeof site.value === "number" ? 0 : false);
};

const wrongType: Operator = (site, { random, release }) => {
  const value = random.pick<Json>(["1", "true", 1, 1.5, true, [site.value], { value: site.value }]);
  const isUnknownField = site.shape.type === "struct" && isObject(value);
  return isUnknownField && !refusesUnknownFields(release) ? undefined : to(site, value);
};

const tricky: Operator = (site, context) =>
  isScalar(site.value) ? to(site, trickyScalar(site.shape, site.field, context, site.value)) : undefined;

const nearMiss: Operator = (site, { random }) =>
  typeof site.value === "string" ? to(site, editedText(site.value, random)) : undefined;

const otherEnumValue: Operator = (site, { random }) =>
  site.shape.type === "string" && site.shape.values ? to(site, random.pick(site.shape.values)) : undefined;

const graft: Operator = (site, context) => to(site, plausibleValue(site.shape, site.field, context));

/** Finds rules that relate two fields: duplicates, references, and one number bounded by another. */
const copyFromElsewhere: Operator = (site, { random }, sites) => {
  if (!isScalar(site.value)) return undefined;
  const others = sites.filter(({ shape, value }) => shape.type === site.shape.type && value !== site.value);
  const namesakes = others.filter(({ field }) => fieldName(field) === fieldName(site.field));
  const candidates = namesakes.length > 0 && random.chance(0.7) ? namesakes : others;
  return candidates.length > 0 ? to(site, random.pick(candidates).value) : undefined;
};

const addField: Operator = (site, context) => {
  const { shape, value } = site;
  if (shape.type !== "struct" || !isObject(value)) return undefined;
  const absent = usableFields(shape, context).filter(([name]) => !Object.hasOwn(value, name));
  if (absent.length === 0) return undefined;
  const [name, field] = context.random.pick(absent);
  return at(site, name, plausibleValue(field.shape, `${shape.name}.${name}`, context));
};

const addUnknownField: Operator = (site, { random, release }) => {
  if (site.shape.type !== "struct" || !refusesUnknownFields(release)) return undefined;
  const known = [...site.shape.fields().keys(), "extra"];
  return at(site, editedText(random.pick(known), random), random.pick<Json>(["x", null]));
};

const addItem: Operator = (site, context) =>
  site.shape.type === "list" && Array.isArray(site.value)
    ? at(site, site.value.length, plausibleValue(site.shape.items, site.field, context))
    : undefined;

const onItems =
  (change: (items: Json[], context: Context) => Json[]): Operator =>
  (site, context) =>
    Array.isArray(site.value) && site.value.length > 0 ? to(site, change(site.value, context)) : undefined;

const repeatItem = onItems((items, { random }) => [...items, random.pick(items)]);

const repeatItemRenamed = onItems((items, { random }) => [...items, numbered(random.pick(items), items.length)]);

const reverseItems = onItems((items) => items.toReversed());

const growList = onItems((items, { random }) => {
  const model = random.pick(items);
  // Large items are kept few, so that a case stays quick to check and to shrink.
  const fitting = pools.boundaryCounts.filter((count) => count <= 3 || count * JSON.stringify(model).length < 12_000);
  return Array.from({ length: random.pick(fitting) }, (_, index) => items[index] ?? numbered(model, index));
});

function numbered(item: Json, index: number): Json {
  if (typeof item === "number") return item + index;
  if (typeof item === "string") return /\d$/.test(item) ? item.replace(/\d+$/, `${index}`) : `${item}${index}`;
  return isObject(item) && item.name ? { ...item, name: numbered(item.name, index) } : item;
}

function trickyKey({ field }: Site, { random }: Context, near?: string): string {
  if (near !== undefined && random.chance(0.3)) return editedText(near, random);
  return random.pick(random.pick([pools.mapKeys, ...pools.poolsFor(fieldName(field), near)]));
}

const addKey: Operator = (site, context) =>
  site.shape.type === "map"
    ? at(site, trickyKey(site, context), plausibleValue(site.shape.values, site.field, context))
    : undefined;

const renameKey: Operator = (site, context) => {
  if (site.shape.type !== "map" || !isObject(site.value) || Object.keys(site.value).length === 0) return undefined;
  const old = context.random.pick(Object.keys(site.value));
  const { [old]: value = null, ...rest }: JsonObject = site.value;
  return to(site, { ...rest, [trickyKey(site, context, old)]: value });
};

/** Annotations, ConfigMaps and Secrets are limited by their total size. */
const addHugeValue: Operator = (site, { random }) =>
  site.shape.type === "map" && ["string", "bytes"].includes(site.shape.values.type)
    ? at(site, "huge", "A".repeat(random.pick(pools.hugeLengths)))
    : undefined;

const addSpecialAnnotation: Operator = (site, { random }) => {
  if (site.shape.type !== "struct" || !site.shape.fields().has("annotations")) return undefined;
  const [key, values] = random.pick(Object.entries(pools.specialAnnotations));
  return { path: [...site.path, "annotations", key], value: random.pick(values) };
};

export const operators: readonly (readonly [operator: Operator, weight: number])[] = [
  [tricky, 10],
  [addField, 30],
  [otherEnumValue, 10],
  [graft, 3],
  [nearMiss, 3],
  [copyFromElsewhere, 3],
  [remove, 3],
  [empty, 2],
  [nullify, 0.6],
  [wrongType, 0.4],
  [addUnknownField, 0.4],
  [addItem, 4],
  [repeatItem, 4],
  [repeatItemRenamed, 2],
  [growList, 2],
  [reverseItems, 1],
  [addKey, 7],
  [renameKey, 7],
  [addHugeValue, 0.3],
  [addSpecialAnnotation, 3],
];
