/** Rules on updates. */
import { type Fields, sameValue } from "../data.js";
import type { ChangeCheck } from "./rule.js";

export type FieldChanges<Value> = { [K in keyof Value]?: ChangeCheck<Value[K]> };

/**
 * Checks the change of each named field. A side on which the object is absent has no field set.
 * @example changes({ selector: immutable })
 */
export function changes<Value extends object>(checks: NoInfer<FieldChanges<Value>>): ChangeCheck<Value | undefined> {
  const entries = Object.entries(checks) as [string, ChangeCheck<unknown>][];
  return (after, before, at) => {
    for (const [name, check] of entries) {
      at.separately(() => check((after as Fields)?.[name], (before as Fields)?.[name], at.field(name)));
    }
  };
}

/** Runs every check on a change, as `all` does on a value. */
export function allChanges<Value>(...checks: NoInfer<ChangeCheck<Value>>[]): ChangeCheck<Value> {
  return (after, before, at) => {
    for (const check of checks) at.separately(() => check(after, before, at));
  };
}

/** Reports a change as invalid. */
export const immutable: ChangeCheck<unknown> = (after, before, at) => {
  if (!sameValue(after, before))
    at.invalid("is immutable: keep the old value, or delete the object and create it anew");
};

/** Reports a change as forbidden. */
export function changeForbidden(message: string): ChangeCheck<unknown> {
  return (after, before, at) => {
    if (!sameValue(after, before)) at.forbidden(message);
  };
}
