import {
  carry,
  duration,
  entriesOf,
  fail,
  type ItemIdentity,
  identify,
  listOf,
  mapOf,
  type SchemaObject,
  timestamp,
  type Value,
} from "@kubewright/cel/shared/evaluator";
import { parseDate, parseDuration, parseTimestamp } from "@kubewright/cel/shared/formats";
import { decodeBase64, isBase64 } from "@kubewright/core-utils";
import { type Fields, isObject } from "@kubewright/core-utils/rules";
import { isInt64 } from "../json.js";
import { childOf, type Schema, valuesOf } from "../schema.js";
import { celNames, propertiesByCelName, visibleSchema } from "./schema-types.js";

/** Called on reading a list or map whose entries server-side apply merges with those of other managers. */
export type OnMerged = () => void;

/** JSON as a CEL value. The schema decides what the JSON cannot: `1` may be a double, and a string a duration. */
export function fromJson(json: unknown, declared: Schema, onMerged: OnMerged): Value {
  if (json === null || json === undefined) return null;
  const schema = visibleSchema(declared);
  if (typeof json === "boolean") return json;
  if (typeof json === "string") return schema.type === "string" ? fromText(json, schema.format) : json;
  if (Array.isArray(json)) {
    const identity = itemIdentity(schema);
    if (identity) onMerged();
    return listOf(
      json.map((item) => fromJson(item, schema.items ?? {}, onMerged)),
      identity,
    );
  }
  if (isObject(json)) {
    const values = valuesOf(schema);
    if (!values) return carry("object", new JsonObject(json, schema, onMerged));
    onMerged();
    return mapOf(Object.keys(json).map((key) => [key, fromJson(json[key], values, onMerged)]));
  }
  if (schema.type !== "number" && isInt64(json)) return BigInt(json);
  return schema.type === "integer" ? fail("a value is not a whole number") : Number(json);
}

function fromText(text: string, format: string | undefined): Value {
  const unreadable = () => fail(`a value of the format ${format} cannot be read`);
  switch (format) {
    case "byte":
      // Rules read the URL-safe alphabet, although the format itself demands the standard one.
      return isBase64(text) && !/[+/]/.test(text) ? decodeBase64(text) : unreadable();
    case "duration":
      return duration(parseDuration(text) ?? unreadable());
    case "date":
      return timestamp(parseDate(text) ?? unreadable());
    case "date-time":
      return timestamp(parseTimestamp(text) ?? unreadable());
    default:
      return text;
  }
}

function itemIdentity(schema: Schema): ItemIdentity | undefined {
  if (schema["x-kubernetes-list-type"] === "set") return identify;
  if (schema["x-kubernetes-list-type"] !== "map") return undefined;
  // The server looks for each key under its escaped name, so one such as `namespace` tells no items apart.
  const keys = (schema["x-kubernetes-list-map-keys"] ?? []).map((key) => celNames(key)[0] ?? key);
  return (item) => identify(listOf(keys.map((key) => entriesOf(item)?.get(key) ?? null)));
}

class JsonObject implements SchemaObject {
  readonly #json: Fields;
  readonly #schema: Schema;
  readonly #onMerged: OnMerged;
  #read: Map<string, Value> | undefined;

  constructor(json: Fields, schema: Schema, onMerged: OnMerged) {
    this.#json = json;
    this.#schema = schema;
    this.#onMerged = onMerged;
  }

  field(celName: string): Value | undefined {
    const property = propertiesByCelName(this.#schema).get(celName);
    // A property that is null counts as absent.
    return property === undefined ? undefined : (this.#property(property) ?? undefined);
  }

  entries(): ReadonlyMap<string, Value> {
    this.#onMerged();
    const keys = Object.keys(this.#json).filter((key) => this.#json[key] !== undefined);
    return new Map(keys.map((key) => [key, this.#property(key)]));
  }

  needsNoCounterpart(property: string): boolean {
    // Free-form JSON has no type, and is compared in full.
    return this.#schema.type === "object" && (this.#json[property] === null || !childOf(this.#schema, property));
  }

  #property(name: string): Value {
    this.#read ??= new Map();
    let value = this.#read.get(name);
    if (value === undefined) {
      value = fromJson(this.#json[name], childOf(this.#schema, name) ?? {}, this.#onMerged);
      this.#read.set(name, value);
    }
    return value;
  }
}
