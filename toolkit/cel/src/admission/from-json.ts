import { formatPath, type Path, UNKNOWN } from "@kubewright/core-utils";
import { type Fields, isObject } from "@kubewright/core-utils/rules";
import { carry, listOf, type SchemaObject, UnknownInput, type Value } from "../evaluator/values.js";
import type { Reads } from "./reads.js";

/** Plain JSON as a CEL value, as admission sees an object: with no schema. `path` starts with the variable's name. */
export function fromJson(json: unknown, path: Path, reads?: Reads): Value {
  if (json === UNKNOWN) throw new UnknownInput(formatPath(path));
  if (Array.isArray(json)) return listOf(json.map((item, index) => fromJson(item, [...path, index], reads)));
  if (isObject(json)) return carry("object", new JsonObject(json, path, reads));
  return Number.isSafeInteger(json) ? BigInt(json as number) : ((json ?? null) as Value);
}

class JsonObject implements SchemaObject {
  readonly #json: Fields;
  readonly #path: Path;
  readonly #reads: Reads | undefined;
  #entries: Map<string, Value> | undefined;

  constructor(json: Fields, path: Path, reads: Reads | undefined) {
    this.#json = json;
    this.#path = path;
    this.#reads = reads;
  }

  field(name: string): Value | undefined {
    const path = [...this.#path, name];
    this.#reads?.add(path.slice(1));
    const json = Object.hasOwn(this.#json, name) ? this.#json[name] : undefined;
    return json === undefined ? undefined : fromJson(json, path, this.#reads);
  }

  entries(): ReadonlyMap<string, Value> {
    this.#entries ??= new Map(
      Object.entries(this.#json)
        .filter(([, json]) => json !== undefined)
        .map(([key, json]) => [key, fromJson(json, [...this.#path, key], this.#reads)]),
    );
    return this.#entries;
  }

  needsNoCounterpart(): boolean {
    return false;
  }
}
