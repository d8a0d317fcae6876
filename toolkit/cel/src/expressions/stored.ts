import { UNKNOWN } from "@kubewright/core-utils";
import { ifKnown, isObject } from "@kubewright/core-utils/rules";
import { fingerprint } from "../formats/fingerprint.js";
import { type Found, valuesAt } from "./source.js";

/** A built-in value as the server holds it, where a field that is null, blank or an empty list is absent. */
function asHeld(value: unknown): unknown {
  if (Array.isArray(value)) return value.length > 0 ? value.map(asHeld) : undefined;
  if (!isObject(value)) return value || undefined;
  const fields = Object.entries(value).map(([name, field]) => [name, asHeld(field)]);
  return Object.fromEntries(fields.filter(([, field]) => field !== undefined));
}

export function holdsUnknown(value: unknown): boolean {
  return value === UNKNOWN || (typeof value === "object" && value !== null && Object.values(value).some(holdsUnknown));
}

/** Whether an update leaves the values at these paths as they were. What is not known yet may well do so. */
export function isAsStored({ value, at }: Found, before: unknown, ...paths: string[]): boolean {
  if (before === undefined) return false;
  if (paths.some((path) => holdsUnknown(valuesAt(before, path)))) return true;
  const contentOf = (object: unknown) => fingerprint(paths.map((path) => valuesAt(object, path).map(asHeld)));
  return ifKnown(at, () => contentOf(value) === contentOf(before)) ?? true;
}
