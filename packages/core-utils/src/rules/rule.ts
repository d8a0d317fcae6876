import type { Draft } from "../types.js";
import type { Place } from "./place.js";

/** Checks a value that is set, and reports through `at`. */
export interface Check<Value> {
  (value: Value, at: Place): void;
  /** What `fields` runs in its place when the field is not set. */
  absent?: ((at: Place) => void) | undefined;
}

/** A check on the decoded form of the API type `T`. */
export type Rule<T> = Check<Draft<T>>;

/** Checks the change of a value. */
export type ChangeCheck<Value> = (after: Value, before: Value, at: Place) => void;

/** A check on the change of a value of the API type `T`. */
export type UpdateRule<T> = ChangeCheck<Draft<T>>;
