/** Rules on single values and on lists of them. */
import { gatesOfRun, isOff, turnedOnIn } from "../feature-gates/state.js";
import { byteLength } from "../formats/bytes.js";
import { parseQuantity } from "../formats/quantity.js";
import { describeAbsence, inRange, type ReleaseRange } from "../release.js";
import type { Place } from "./place.js";
import type { Check } from "./rule.js";

/** Reports a value as invalid unless `holds`. */
export function must<Value>(holds: (value: NoInfer<Value>, at: Place) => unknown, message: string): Check<Value> {
  return (value, at) => {
    if (!holds(value, at)) at.invalid(message);
  };
}

/** Both ends count: `between(1, 100)` takes 1 and 100. */
export function between(least: number, most: number): Check<number> {
  return must((value) => value >= least && value <= most, `must be between ${least} and ${most}`);
}

/** `atLeast(1)` takes 1 and refuses 0. */
export function atLeast(least: number): Check<number> {
  return must((value) => value >= least, `must be at least ${least}`);
}

/** `atMost(100)` takes 100 and refuses 101. */
export function atMost(most: number): Check<number> {
  return must((value) => value <= most, `must be at most ${most}`);
}

/** 0 or more. */
export const nonNegative: Check<number> = /* @__PURE__ */ atLeast(0);
/** 1 or more. */
export const positive: Check<number> = /* @__PURE__ */ atLeast(1);
/** From 1 to 65535. */
export const portNumber: Check<number> = /* @__PURE__ */ between(1, 65535);

/** A quantity of 0 or more. */
export const nonNegativeQuantity: Check<string | number> = /* @__PURE__ */ must(
  (value) => parseQuantity(value).nanos >= 0n,
  "must not be negative",
);

/** A quantity above 0. */
export const positiveQuantity: Check<string | number> = /* @__PURE__ */ must(
  (value) => parseQuantity(value).nanos > 0n,
  "must be more than zero",
);

/** An enum's value that only some releases take under default feature gates. */
export interface LimitedValue extends ReleaseRange {
  readonly value: string;
  /** The feature gate that it needs. A gate that Kubernetes 1.31 or later has needs no `since`. */
  readonly gate?: string;
}

function isTaken({ gate, since, until }: LimitedValue, at: Place): boolean {
  if (gate === undefined) return inRange(at.release, { since, until });
  return inRange(at.release, { until }) && !isOff({ name: gate, onSince: since }, at.release, gatesOfRun(at.run));
}

function whyNotTaken(choice: LimitedValue, release: number): string {
  if (choice.gate === undefined) return describeAbsence(release, choice);
  const gate = { name: choice.gate, onSince: choice.since };
  const later = turnedOnIn(gate, release);
  const byDefault = later === undefined ? "off by default" : `on by default from Kubernetes 1.${later}`;
  return `needs the feature gate ${gate.name}, which is ${isOff(gate, release) ? byDefault : "turned off"}`;
}

/** One of these values. Some may need a release or a gate: `oneOf("A", { value: "B", since: 33 })`. */
export function oneOf(...choices: (string | LimitedValue)[]): Check<string> {
  const always = new Set(choices.filter((choice) => typeof choice === "string"));
  const limited = choices.filter((choice) => typeof choice !== "string");

  return (value, at) => {
    if (always.has(value)) return;
    const choice = limited.find((candidate) => candidate.value === value);
    if (!choice) {
      at.notSupported([...always, ...limited.filter((one) => isTaken(one, at)).map((one) => one.value)]);
    } else if (!isTaken(choice, at)) {
      at.report("FieldValueNotSupported", `this value ${whyNotTaken(choice, at.release)}`);
    }
  };
}

/** Bounds the length in UTF-8, where `"é"` counts as two. */
export function maxBytes(most: number): Check<string> {
  return (text, at) => {
    if (text.length * 3 > most && byteLength(text) > most) at.tooLong(most);
  };
}

/** Bounds the length of a list. */
export function maxItems(most: number): Check<readonly unknown[]> {
  return (items, at) => {
    if (items.length > most) at.tooMany(most);
  };
}

/** Calls `report` for each item whose identity an earlier item has. Items without an identity are passed over. */
export function repeats<Item>(
  identify: (item: NoInfer<Item>) => unknown,
  report: (at: Place, item: NoInfer<Item>) => void,
): Check<readonly Item[]> {
  return (items, at) => {
    if (items.length < 2) return;
    const { run } = at;
    const { inDoubt } = run;
    const seen = new Set<unknown>();
    for (let index = 0; index < items.length; index++) {
      const item = items[index] as Item;
      const identity = identify(item);
      if (seen.has(identity)) report(at.index(index), item);
      else if (identity !== undefined && !run.inDoubt) seen.add(identity);
      run.inDoubt = inDoubt;
    }
  };
}

/** No item repeats an earlier one. */
export const unique: Check<readonly (string | number)[]> = /* @__PURE__ */ repeats(
  (item) => item,
  (at) => at.duplicate(),
);

/**
 * No item repeats an earlier one's field.
 * @example fields({ ports: uniqueBy("name") })
 */
export function uniqueBy<Item>(name: NoInfer<keyof Item & string>): Check<readonly Item[]> {
  return repeats<Item>(
    (item) => item[name],
    (at) => at.field(name).duplicate(),
  );
}
