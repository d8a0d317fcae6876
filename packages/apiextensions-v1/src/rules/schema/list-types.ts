/** The keywords that say how server-side apply merges lists and maps. */
import {
  all,
  type Check,
  each,
  fields,
  forbidden,
  ifAbsent,
  must,
  oneOf,
  type Place,
  repeats,
  required,
  unindexed,
  when,
} from "@kubewright/core-utils/rules";
import { type Schema, type SchemaRule, single } from "./walk.js";

const listType = "x-kubernetes-list-type";
const mapType = "x-kubernetes-map-type";
const mapKeys = "x-kubernetes-list-map-keys";

/** Must be set to `wanted`. */
export function exactly(wanted: string, because: string): Check<string> {
  const message = `must be ${wanted} ${because}`;
  return ifAbsent(
    (at) => at.required(message),
    must((found) => found === wanted, message),
  );
}

/** Runs `check` on the schema of each property that is a key of the list. */
function eachKeyProperty(list: Schema, at: Place, check: (property: Schema, at: Place, name: string) => void): void {
  for (const name of new Set(list[mapKeys])) {
    at.separately(() => {
      const property = single(list.items)?.properties?.[name];
      if (property) check(property, at.field("items", "properties").entry(name), name);
    });
  }
}

const keysAreScalarProperties: SchemaRule = all(
  (list, at) => {
    const isProperty = (name: string): unknown => single(list.items)?.properties?.[name];
    const keys: Check<readonly string[]> = all(
      each(must(isProperty, "must name a property of the items"), unindexed),
      repeats(
        (name) => name,
        (place) => place.called((field) => field.replace(/\[\d+\]$/, "")).invalid("must be listed only once"),
      ),
    );
    keys(list[mapKeys] ?? [], at.field(mapKeys));
  },
  (list, at) =>
    eachKeyProperty(list, at, ({ type }, place) => {
      if (type === "array" || type === "object")
        place.field("type").invalid("must be a scalar type for a key of the list");
    }),
);

const keyedList: SchemaRule = all(fields({ [mapKeys]: required, items: required }), (list, at) => {
  if (list.items === undefined) return;
  const items = single(list.items);
  if (!items) at.field("items").invalid(`must be one schema where ${listType} is map`);
  else if (items.type !== "object") at.field("items", "type").invalid(`must be object where ${listType} is map`);
  else keysAreScalarProperties(list, at);
});

export const mergeKeywords: SchemaRule = all(
  fields({ [listType]: oneOf("atomic", "set", "map"), [mapType]: oneOf("atomic", "granular") }),
  when((schema) => schema[mapType] !== undefined, fields({ type: exactly("object", `where ${mapType} is set`) })),
  when((schema) => schema[listType] !== undefined, fields({ type: exactly("array", `where ${listType} is set`) })),
  when((schema) => schema[mapKeys]?.length, fields({ [listType]: exactly("map", `where ${mapKeys} is set`) })),
  when((schema) => schema[listType] === "map", keyedList),
);

export const setItemsAreAtomic: SchemaRule = (list, at) => {
  if (list[listType] !== "set" || list.type !== "array") return;
  const items = single(list.items);
  const message = "must be atomic for the items of a set";
  if (items?.type === "array" && (items[listType] ?? "atomic") !== "atomic")
    at.field("items", listType).invalid(message);
  if (items?.type === "object" && items[mapType] !== "atomic") at.field("items", mapType).invalid(message);
};

const notNullable: SchemaRule = fields({ nullable: forbidden("cannot be true for what tells a list's items apart") });

export const itemsHaveIdentity: SchemaRule = (list, at) => {
  const items = list[listType] === "set" || list[listType] === "map" ? single(list.items) : undefined;
  if (!items) return;
  notNullable(items, at.field("items"));
  if (list[listType] !== "map") return;
  const requiredNames = new Set(items.required);
  eachKeyProperty(list, at, (property, place, name) => {
    notNullable(property, place);
    if (requiredNames.has(name) || property.default !== undefined) return;
    place.field("default").required("is needed for a key of the list, unless the items list that key as required");
  });
};
