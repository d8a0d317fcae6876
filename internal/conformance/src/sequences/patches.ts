/** One change to an object, spelt as each type of patch. */
import type { Shape } from "@kubewright/core-utils";
import { isObject } from "@kubewright/core-utils/rules";
import { type Json, type JsonObject, type Path, valueAt, withValue } from "../json.js";
import type { Change } from "../mutate/operators.js";
import type { Random } from "../mutate/random.js";

export function asJsonPatch(live: JsonObject, { path, value }: Change, random: Random): Json[] {
  const pointer = (steps: Path) =>
    steps.map((key) => `/${String(key).replaceAll("~", "~0").replaceAll("/", "~1")}`).join("");
  const old = valueAt(live, path);
  const test = random.chance(0.15)
    ? [{ op: "test", path: pointer(path), value: random.pick([old ?? null, "other"]) }]
    : [];
  if (value === undefined) return [...test, { op: "remove", path: pointer(path) }];
  // Mostly from the first parent that is missing, as a careful user would.
  const missing = path.findIndex((_, index) => valueAt(live, path.slice(0, index + 1)) === undefined);
  const at = missing < 0 || random.chance(0.1) ? path : path.slice(0, missing + 1);
  const op = (old === undefined) === random.chance(0.9) ? "add" : "replace";
  return [...test, { op, path: pointer(at), value: valueAt(withValue(live, path, value), at) ?? null }];
}

export function asMergePatch(live: JsonObject, { path, value }: Change): JsonObject {
  const firstItem = path.findIndex((key) => typeof key === "number");
  const at = firstItem < 0 ? path : path.slice(0, firstItem);
  return withValue({}, at, valueAt(withValue(live, path, value), at) ?? null);
}

export function asStrategicPatch(
  shape: Shape | undefined,
  live: Json | undefined,
  change: Change,
  random: Random,
): Json {
  const [key, index, ...rest] = change.path;
  if (key === undefined) return change.value ?? null;
  const field = shape?.type === "struct" ? shape.fields().get(String(key)) : undefined;
  const old = valueAt(live, [key]);
  if (typeof index !== "number") {
    const inner = asStrategicPatch(field?.shape, old, { ...change, path: change.path.slice(1) }, random);
    if (!isObject(inner) || !random.chance(0.04)) return { [key]: inner };
    return {
      [key]: { ...inner, ...random.pick<JsonObject>([{ $patch: "replace" }, { $retainKeys: Object.keys(inner) }]) },
    };
  }
  const items = valueAt(withValue(isObject(live) ? (live as JsonObject) : {}, change.path, change.value), [
    key,
  ]) as Json[];
  const item = valueAt(old, [index]);
  const isRemoval = rest.length === 0 && change.value === undefined;
  if (!field?.patchStrategy?.startsWith("merge") || field.shape.type !== "list") return { [key]: items };
  const { patchMergeKey } = field;
  if (!patchMergeKey) return isRemoval ? { [`$deleteFromPrimitiveList/${key}`]: [item ?? null] } : { [key]: items };

  const keyOf = (one: Json | undefined) => withValue({}, [patchMergeKey], valueAt(one, [patchMergeKey]));
  const inner = isRemoval
    ? { $patch: "delete" }
    : asStrategicPatch(field.shape.items, item, { ...change, path: rest }, random);
  const patch = {
    [key]: [isObject(inner) ? { ...(rest.length > 0 || isRemoval ? keyOf(item) : {}), ...inner } : inner],
  };
  if (!random.chance(0.3)) return patch;
  const order = items.map(keyOf);
  return { ...patch, [`$setElementOrder/${key}`]: random.chance(0.5) ? order : order.reverse() };
}
