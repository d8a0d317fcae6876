/** Rules on which fields are set. */
import { isEmpty } from "../data.js";
import type { Place } from "./place.js";
import type { Check } from "./rule.js";
import { runOf } from "./run-of.js";
import { all } from "./structure.js";

/**
 * Gives `check` something to do when its field is not set.
 * @example fields({ port: ifAbsent((at) => at.invalid("must be set"), portNumber) })
 */
export function ifAbsent<Value>(absent: (at: Place) => void, check?: NoInfer<Check<Value>>): Check<Value> {
  return Object.assign((value: Value, at: Place) => check?.(value, at), { absent });
}

/**
 * Must be set and not empty; only then do the checks run.
 * @example fields({ name: requiredAnd(dnsLabel) })
 */
export function requiredAnd<Value>(...checks: NoInfer<Check<Value>>[]): Check<Value> {
  const check = checks.length > 1 ? all<Value>(...checks) : checks[0];
  const nonEmpty: Check<Value> = (value, at) => {
    runOf(at);
    if (isEmpty(value)) at.required("must not be empty");
    else check?.(value, at);
  };
  return Object.assign(nonEmpty, { absent: (at: Place) => at.required() });
}

/** Must be set, and not be `""` or an empty list or map. */
export const required: Check<unknown> = /* @__PURE__ */ requiredAnd();

/** Must be set, though it may be empty. */
export const present: Check<unknown> = /* @__PURE__ */ ifAbsent((at) => at.required());

/**
 * Checks a string also when it is not set, as `""`.
 * @example fields({ handler: orEmpty(dnsLabel) })
 */
export function orEmpty(check: Check<string>): Check<string> {
  return ifAbsent((at) => check("", at), check);
}

/**
 * Checks a number also when it is not set, as 0.
 * @example fields({ port: orZero(portNumber) })
 */
export function orZero<Value extends number | string>(check: NoInfer<Check<Value>>): Check<Value> {
  return ifAbsent((at) => check(0 as Value, at), check);
}

/** Makes a rule that asks for its field pass over one that is not set. */
export function ifSet<Value>(check: NoInfer<Check<Value>>): Check<Value> {
  return (value, at) => check(value, at);
}

/**
 * Must not be set. An empty list or map counts as not set.
 * @example fields({ clusterIP: forbidden("is not for an ExternalName") })
 */
export function forbidden(message: string): Check<unknown> {
  return (value, at) => {
    if (typeof value !== "object" || !isEmpty(value)) at.forbidden(message);
  };
}

/** Those of `names` that are known to be set. Unlike reading each, it is not suspended by the absent ones. */
export function setFields<Value extends object, Name extends keyof Value>(
  value: Value,
  names: readonly Name[],
  at: Place,
): Name[] {
  if (!at.run.gaps) return names.filter((name) => value[name] !== undefined);
  return names.filter((name) => at.separately(() => value[name] !== undefined && !at.run.inDoubt));
}

/**
 * Reports each field that is set after the first, as forbidden.
 * @example atMostOneOf("value", "valueFrom")
 */
export function atMostOneOf<Value extends object>(...names: NoInfer<keyof Value & string>[]): Check<Value> {
  return (value, at) => {
    const [first, ...others] = setFields(value, names, at);
    for (const name of others) at.field(name).forbidden(`cannot be set together with ${first}`);
  };
}

/**
 * Reports the object as required when none of the fields is set.
 * @example atLeastOneOf("hostname", "ip")
 */
export function atLeastOneOf<Value extends object>(...names: NoInfer<keyof Value & string>[]): Check<Value> {
  return (value, at) => {
    if (names.every((name) => value[name] === undefined)) at.required(`needs one of ${names.join(", ")}`);
  };
}

/** One of the fields must be set, and no other of them: `exactlyOneOf("url", "service")`. */
export function exactlyOneOf<Value extends object>(...names: NoInfer<keyof Value & string>[]): Check<Value> {
  return all(atMostOneOf(...names), atLeastOneOf(...names));
}

/**
 * Exactly one of the fields is set; otherwise the object itself is invalid.
 * @example union("configMapRef", "secretRef")
 */
export function union<Value extends object>(...names: NoInfer<keyof Value & string>[]): Check<Value> {
  return (value, at) => {
    const set = setFields(value, names, at);
    if (set.length > 1) at.invalid(`can have only one of ${set.join(", ")}`);
    else if (names.every((name) => value[name] === undefined)) at.invalid(`needs one of ${names.join(", ")}`);
  };
}
