/** Checks a value against the OpenAPI part of its schema. */
import { formatPath, type Place } from "@kubewright/core-utils";
import { type Fields, isObject, ratcheted, suspend, warn } from "@kubewright/core-utils/rules";
import { holdsFields } from "../json.js";
import { childOf, type Schema } from "../schema.js";
import { isRatcheted, previousField, previousItems } from "./ratcheting.js";
import {
  count,
  enumFault,
  type Fault,
  formatFault,
  numberFaults,
  rangeWarning,
  textFault,
  typeFault,
} from "./scalars.js";

/** Where faults go: into the result, or into a list while an alternative of `anyOf` or `oneOf` is tried. */
interface Sink {
  add(at: Place, fault: Fault): void;
  /** Runs one step. In the result, a step that meets an unknown value suspends no other. */
  step<Result>(at: Place, run: () => Result): Result;
}

const ERRORS: Sink = {
  add: (at, [reason, message]) => at.report(reason, message),
  step: (at, run) => at.separately(run),
};

const RATCHETED: Sink = {
  ...ERRORS,
  add: (at, [reason, message]) => ratcheted(at, (place) => place.report(reason, message)),
};

/** The server's name for the field of an issue that it ties to none. */
export const NO_FIELD = "<nil>";

export function checkValue(schema: Schema, value: unknown, previous: unknown, at: Place): void {
  visit(schema, value, previous, at, ERRORS);
}

/** Returns how much of the schema applied to the value. The alternative that got furthest is the one reported. */
function visit(schema: Schema, value: unknown, previous: unknown, at: Place, outer: Sink): number {
  const isExcused = isRatcheted(schema, value, previous, at);
  const sink = isExcused ? RATCHETED : outer;
  const add = (fault: Fault | undefined) => fault && sink.add(at, fault);

  const wrongType = typeFault(schema, value, at.release);
  add(wrongType);
  if (schema.enum) {
    sink.step(at, () => {
      if (isObject(value)) doubtIfPartial(at);
      add(enumFault(schema, value, at));
    });
  }
  if (value === null) return 0;

  let progress = 5 + (schema.type || schema.format ? (wrongType ? 1 : 2) : 0);
  progress += checkAlternatives(schema, value, at, sink);
  if (typeof value === "string") {
    add(textFault(schema, value, at));
    add(formatFault(schema, value, at));
  } else if (typeof value === "number" || typeof value === "bigint") {
    numberFaults(schema, value).forEach(add);
    const warning = sink === ERRORS ? rangeWarning(schema, value) : undefined;
    if (warning) warn(at, "custom-resource/number-out-of-range", warning);
  } else if (Array.isArray(value)) {
    progress += checkList(schema, value, isExcused ? undefined : previous, at, sink);
  } else if (isObject(value)) {
    progress += checkObject(schema, value, isExcused ? undefined : previous, at, sink);
  }
  return progress;
}

/** For what a patch shows only part of, since the server merges it with what other managers have set. */
export function doubtIfPartial(at: Place): void {
  if (at.partial) suspend(at);
}

function checkList(schema: Schema, items: unknown[], previous: unknown, at: Place, sink: Sink): number {
  const { minItems = 0, maxItems = Infinity, items: itemSchema } = schema;
  if (items.length > maxItems) {
    sink.add(at, ["FieldValueTooMany", `must have at most ${count(maxItems, "item")}, not ${items.length}`]);
  }
  if (items.length < minItems) {
    sink.step(at, () => {
      if ((schema["x-kubernetes-list-type"] ?? "atomic") !== "atomic") doubtIfPartial(at);
      sink.add(at, ["FieldValueInvalid", `must have at least ${count(minItems, "item")}`]);
    });
  }
  if (!itemSchema) return 0;
  const before = previousItems(schema, previous);
  let progress = 0;
  for (let index = 0; index < items.length; index++) {
    progress += sink.step(at, () => visit(itemSchema, items[index], before(items[index]), at.index(index), sink));
  }
  return progress;
}

function checkObject(schema: Schema, object: Fields, previous: unknown, at: Place, sink: Sink): number {
  const { minProperties = 0, maxProperties = Infinity } = schema;
  const keys = sink.step(at, () => {
    const present = Object.keys(object).filter((key) => object[key] !== undefined);
    if (present.length > maxProperties) {
      sink.add(at, ["FieldValueTooMany", `must have at most ${count(maxProperties, "entry", "entries")}`]);
    }
    if (present.length < minProperties) {
      doubtIfPartial(at);
      sink.add(at, ["FieldValueInvalid", `must have at least ${count(minProperties, "entry", "entries")}`]);
    }
    return present;
  });
  if (schema.properties && sink !== ERRORS && sink !== RATCHETED) doubtIfPartial(at);

  for (const name of schema.required ?? []) {
    sink.step(at, () => object[name] === undefined && sink.add(at.field(name), ["FieldValueRequired", "is required"]));
  }
  let progress = 0;
  for (const key of keys) {
    const child = childOf(schema, key);
    if (!child) {
      if (schema.additionalProperties === true) sink.step(at, () => checkFieldless(object[key], at.field(key), sink));
      continue;
    }
    progress += sink.step(at, () => {
      // Defaults, which remove a null that stands for an absent field, do not run on a patch.
      if (at.partial && object[key] === null) return 0;
      return visit(child, object[key], previousField(previous, key), at.field(key), sink);
    });
  }
  return progress;
}

/** `additionalProperties: true` takes any key, but keeps no field of the value under it. */
function checkFieldless(value: unknown, at: Place, sink: Sink): void {
  if (!holdsFields(value)) return;
  sink.add(at, [
    "FieldValueForbidden",
    "may hold no fields, unless the schema says x-kubernetes-preserve-unknown-fields",
  ]);
}

interface Attempt {
  readonly faults: readonly (readonly [Place, Fault])[];
  readonly progress: number;
}

function attempt(schema: Schema, value: unknown, at: Place): Attempt {
  const faults: [Place, Fault][] = [];
  const sink: Sink = { add: (place, fault) => faults.push([place, fault]), step: (_, run) => run() };
  return { faults, progress: visit(schema, value, undefined, at, sink) };
}

const passes = ({ faults }: Attempt) => faults.length === 0;

function checkAlternatives({ allOf, anyOf, oneOf, not }: Schema, value: unknown, at: Place, sink: Sink): number {
  if (!(allOf ?? anyOf ?? oneOf ?? not)) return 0;
  let progress = 0;
  const refuse = (demand: string) => {
    sink.add(at.called(NO_FIELD), ["FieldValueInvalid", `${formatPath(at.path()) || "the object"} must ${demand}`]);
  };
  const adopt = (chosen: Attempt) => {
    for (const [place, fault] of chosen.faults) sink.add(place, fault);
    progress += chosen.progress;
  };
  const closest = (attempts: Attempt[]) =>
    attempts.find(passes) ?? attempts.reduce((best, next) => (next.progress > best.progress ? next : best));
  const tryAll = (alternatives: readonly Schema[] | undefined, decide: (attempts: Attempt[]) => void) => {
    if (alternatives?.length) sink.step(at, () => decide(alternatives.map((one) => attempt(one, value, at))));
  };

  tryAll(anyOf, (attempts) => {
    if (!attempts.some(passes)) refuse(`fit at least one alternative of anyOf${describeChoice(anyOf)}`);
    adopt(closest(attempts));
  });
  tryAll(oneOf, (attempts) => {
    const fitting = attempts.filter(passes).length;
    if (fitting !== 1)
      refuse(`fit exactly one alternative of oneOf${describeChoice(oneOf)}, but fits ${fitting || "none"}`);
    if (fitting <= 1) adopt(closest(attempts));
  });
  for (const part of allOf ?? []) {
    tryAll([part], (attempts) => {
      attempts.forEach(adopt);
      if (!attempts.every(passes)) refuse("fit every part of allOf");
    });
  }
  tryAll(not && [not], (attempts) => attempts.every(passes) && refuse('not fit the schema under "not"'));
  return progress;
}

/** Most alternatives only say which fields to set, and then naming those helps more than anything else. */
function describeChoice(alternatives: readonly Schema[] = []): string {
  const choices = alternatives.flatMap(({ required }) => (required?.length ? [required.join(" and ")] : []));
  return choices.length > 1 ? ` (${choices.join(", or ")})` : "";
}
