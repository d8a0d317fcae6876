/** Marks the fields that something else will set. Nothing is changed in place, since YAML aliases share their values. */
import { type Shape, UNKNOWN } from "@kubewright/core-utils";
import { type Fields, isObject, valueAt } from "@kubewright/core-utils/rules";

export function shapeWithin(shape: Shape | undefined, step: string | number): Shape | undefined {
  if (shape?.type === "either") return shapeWithin(shape.object, step);
  if (shape?.type === "list") return shape.items;
  return shape?.type === "struct"
    ? shape.fields().get(String(step))?.shape
    : shape?.type === "map"
      ? shape.values
      : undefined;
}

/** A field that the kind lacks is the fault of whatever sets it, and not of the base. */
function withField(holder: Fields, shape: Shape | undefined, key: string, value: unknown): Fields {
  if (shape?.type !== "struct" || shape.custom === "open" || shape.fields().has(key))
    return { ...holder, [key]: value };
  if (value !== UNKNOWN) return holder;
  const { [key]: _, ...others } = holder;
  return others;
}

/**
 * A step into a list is an index, `-` for a new item, `*`, or `[key=value]`. Any other step is taken in each item.
 * @param create whether a field that is absent will be made
 */
export function unknownAt(value: unknown, shape: Shape | undefined, steps: readonly string[], create = true): unknown {
  const [step, ...rest] = steps;
  if (step === undefined || value === UNKNOWN) return UNKNOWN;
  if (value === undefined || value === null) return create ? UNKNOWN : value;
  const inner = shapeWithin(shape, step);
  if (isObject(value)) {
    const member = unknownAt(valueAt(value, [step]), inner, rest, create);
    return member === undefined ? value : withField(value, shape, step, member);
  }
  // A replacement may reach into the YAML or JSON that a string holds.
  if (!Array.isArray(value)) return create ? UNKNOWN : value;
  const [, key, wanted] = /^\[(.*?)=(.*)\]$/.exec(step) ?? [];
  if (key === undefined && !/^(?:\d+|[-*])$/.test(step))
    return value.map((item) => unknownAt(item, inner, steps, create));
  const isPicked = (item: unknown, index: number): boolean =>
    key === undefined ? step === "*" || step === String(index) : String(key ? valueAt(item, [key]) : item) === wanted;
  if (!value.some(isPicked)) return create && step !== "*" ? [...value, UNKNOWN] : value;
  return value.map((item, index) => (isPicked(item, index) ? unknownAt(item, inner, rest, create) : item));
}

/** `value`, with what `other` has in the places where it has nothing. */
export function filledFrom(value: unknown, other: unknown): unknown {
  if (value === other) return value;
  if (Array.isArray(value) && Array.isArray(other))
    return [...value.map((item, index) => filledFrom(item, other[index])), ...other.slice(value.length)];
  if (!isObject(value) || !isObject(other)) return value ?? other ?? value;
  const filled = Object.entries(other).map(([key, member]) => [key, filledFrom(valueAt(value, [key]), member)]);
  return { ...value, ...Object.fromEntries(filled) };
}

/** Marks all that a strategic merge patch sets, removes or replaces. */
export function unknownWhere(value: unknown, shape: Shape | undefined, patch: unknown, mergeKey?: string): unknown {
  if (Array.isArray(patch) && Array.isArray(value)) return itemsUnknownWhere(value, shape, patch, mergeKey);
  if (!isObject(patch) || !isObject(value) || (patch.$patch ?? "merge") !== "merge") return UNKNOWN;
  return Object.entries(patch).reduce((holder, [key, member]) => {
    if (key === "$patch") return holder;
    const field = shape?.type === "struct" ? shape.fields().get(key) : undefined;
    const marked = unknownWhere(valueAt(holder, [key]), shapeWithin(shape, key), member, field?.patchMergeKey);
    return withField(holder, shape, key, marked);
  }, value);
}

/** A list without a merge key is replaced whole. */
function itemsUnknownWhere(
  items: readonly unknown[],
  shape: Shape | undefined,
  patch: readonly unknown[],
  key?: string,
): unknown {
  if (key === undefined || patch.some((item) => valueAt(item, [key]) === undefined)) return UNKNOWN;
  return (patch as Fields[]).reduce((merged, { [key]: id, ...changes }) => {
    const index = merged.findIndex((item) => valueAt(item, [key]) === id);
    if (index < 0) return changes.$patch === "delete" ? merged : merged.concat(UNKNOWN);
    return merged.with(index, unknownWhere(merged[index], shapeWithin(shape, index), changes));
  }, items);
}
