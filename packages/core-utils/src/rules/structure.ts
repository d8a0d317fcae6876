/** Rules that lead other rules through an object. Each step is suspended only by the unknown values that it reads. */
import type { Fields } from "../data.js";
import { Place } from "./place.js";
import type { Check } from "./rule.js";
import { runOf } from "./run-of.js";

export type FieldChecks<Value> = { [K in keyof Value]?: Check<NonNullable<Value[K]>> };

/** How many fields one bit mask stands for. */
const MASK_SIZE = 30;

/**
 * Checks each named field that is set. A zero that the server takes for an absent field is not set.
 * @example fields({ name: required, port: portNumber })
 */
export function fields<Value extends object>(checks: NoInfer<FieldChecks<Value>>): Check<Value> {
  const entries = Object.entries(checks) as [string, Check<unknown>][];
  if (entries.length > MASK_SIZE) {
    const parts = [entries.slice(0, MASK_SIZE), entries.slice(MASK_SIZE)];
    return all(...parts.map((part) => fields<Value>(Object.fromEntries(part) as FieldChecks<Value>)));
  }
  const names = entries.map(([name]) => name);
  const steps = entries.map(([, check]) => check);
  const bits = new Map(names.map((name, index) => [name, 1 << index]));
  const every = (1 << steps.length) - 1;
  const wanted = steps.reduce((mask, check, index) => (check.absent ? mask | (1 << index) : mask), 0);

  // Most fields are not set, and an engine takes long to find that out for objects of so many layouts.
  const maskOf = (value: object): number => {
    let mask = wanted;
    for (const name in value) mask |= bits.get(name) ?? 0;
    return mask;
  };
  return (value, at) => {
    const run = runOf(at);
    const { inDoubt } = run;
    for (let mask = run.gaps || steps.length < 3 ? every : maskOf(value); mask !== 0; mask &= mask - 1) {
      const index = 31 - Math.clz32(mask & -mask);
      const name = names[index] as string;
      const check = steps[index] as Check<unknown>;
      const found = (value as Fields)[name];
      if (found !== undefined) check(found, new Place(run, at, name));
      else check.absent?.(new Place(run, at, name));
      run.inDoubt = inDoubt;
    }
  };
}

/**
 * Runs every check.
 * @example all(maxItems(16), each(dnsLabel))
 */
export function all<Value>(...checks: NoInfer<Check<Value>>[]): Check<Value> {
  const check: Check<Value> = (value, at) => {
    const run = runOf(at);
    const { inDoubt } = run;
    for (let index = 0; index < checks.length; index++) {
      (checks[index] as Check<Value>)(value, at);
      run.inDoubt = inDoubt;
    }
  };
  if (checks.some((one) => one.absent)) {
    check.absent = (at) => {
      for (const one of checks) one.absent?.(at);
    };
  }
  return check;
}

/**
 * Runs the checks in turn, and stops after the first that finds an error.
 * @example firstOf(maxBytes(253), dnsSubdomain)
 */
export function firstOf<Value>(...checks: NoInfer<Check<Value>>[]): Check<Value> {
  const check: Check<Value> = (value, at) => {
    const { errors } = at.run;
    for (const one of checks) if (at.run.errors === errors) at.separately(() => one(value, at));
  };
  check.absent = checks.find((one) => one.absent)?.absent;
  return check;
}

/** Chooses a check by the value: `when((spec) => spec.type === "ExternalName", fields({ externalName: required }))`. */
export function when<Value>(
  holds: (value: NoInfer<Value>, at: Place) => unknown,
  check: NoInfer<Check<Value>>,
  otherwise?: NoInfer<Check<Value>>,
): Check<Value> {
  return (value, at) => {
    runOf(at);
    if (holds(value, at)) check(value, at);
    else otherwise?.(value, at);
  };
}

/**
 * Checks each item of a list, at `[index]` unless `locate` says how the server names it.
 * @example fields({ hosts: each(dnsSubdomain) })
 */
export function each<Item>(
  check: NoInfer<Check<Item>>,
  locate?: (at: Place, index: number) => Place,
): Check<readonly Item[]> {
  const place = locate ?? ((at, index) => new Place(at.run, at, index));
  return (items, at) => {
    const run = runOf(at);
    const { inDoubt } = run;
    for (let index = 0; index < items.length; index++) {
      check(items[index] as Item, place(at, index));
      run.inDoubt = inDoubt;
    }
  };
}

/** For `each`, `eachKey` and `eachValue`, where the server names the list or map and not the item. */
export function unindexed(at: Place, key: string | number): Place {
  return new Place(at.run, at, key, "silent");
}

type LocateEntry = (at: Place, key: string) => Place;

/**
 * Checks each entry of a map, at `[key]` unless `locate` says otherwise.
 * @example fields({ limits: eachValue(nonNegativeQuantity) })
 */
export function eachValue<Item>(
  check: (value: NoInfer<Item>, at: Place, key: string) => void,
  locate?: LocateEntry,
): Check<Readonly<Record<string, Item>>> {
  const place = locate ?? ((at, key) => at.entry(key));
  return (map, at) => {
    const run = runOf(at);
    const { inDoubt } = run;
    for (const key in map) {
      check(map[key] as Item, place(at, key), key);
      run.inDoubt = inDoubt;
    }
  };
}

/**
 * Checks each key of a map, at `[key]` unless `locate` says otherwise.
 * @example fields({ data: eachKey(configKey) })
 */
export function eachKey(check: Check<string>, locate?: LocateEntry): Check<Readonly<Record<string, unknown>>> {
  return (map, at) => {
    for (const key in map) check(key, (locate ? locate(at, key) : at.entry(key)).asKey());
  };
}

/** Runs `check` at the place that `move` gives, or not at all when it gives none. */
export function placed<Value>(move: (at: Place) => Place | undefined, check: NoInfer<Check<Value>>): Check<Value> {
  const moved: Check<Value> = (value, at) => {
    const place = move(at);
    if (place) check(value, place);
  };
  const { absent } = check;
  if (absent) {
    moved.absent = (at) => {
      const place = move(at);
      if (place) absent(place);
    };
  }
  return moved;
}

/**
 * For a field that the server knows by another name.
 * @example fields({ addresses: renamed("ips", maxItems(2)) })
 */
export function renamed<Value>(serverName: string, check: NoInfer<Check<Value>>): Check<Value> {
  return placed((at) => at.renamed(serverName), check);
}

/**
 * Applies from a minor release on.
 * @example since(33, maxItems(8))
 */
export function since<Value>(release: number, check: NoInfer<Check<Value>>): Check<Value> {
  return placed((at) => (at.release >= release ? at : undefined), check);
}

/**
 * Applies up to and including a minor release.
 * @example until(32, positive)
 */
export function until<Value>(release: number, check: NoInfer<Check<Value>>): Check<Value> {
  return placed((at) => (at.release <= release ? at : undefined), check);
}
