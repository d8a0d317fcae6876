/** `${VAR}`, as envsubst and Flux fill it in. */
import { UNKNOWN } from "@kubewright/core-utils";
import { type Fields, isObject } from "@kubewright/core-utils/rules";

const PLACEHOLDER = /\$\{[#A-Za-z_][^}]*\}/;

/** Whether a value, or any key or value within it, has a `${VAR}`. */
export function hasPlaceholder(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return typeof value === "string" && PLACEHOLDER.test(value);
  return Object.entries(value).some(([key, member]) => hasPlaceholder(key) || hasPlaceholder(member));
}

/** A copy in which each string that `isOpen` picks is unknown, and so is each map that has such a key. */
export function withUnknownTexts({ apiVersion, kind, ...rest }: Fields, isOpen: (text: string) => boolean): Fields {
  const members = (fields: Fields) => Object.entries(fields).map(([key, member]) => [key, visit(member)] as const);
  function visit(value: unknown): unknown {
    if (Array.isArray(value)) return value.map(visit);
    if (isObject(value)) return Object.keys(value).some(isOpen) ? UNKNOWN : Object.fromEntries(members(value));
    return typeof value === "string" && isOpen(value) ? UNKNOWN : value;
  }
  return { apiVersion, kind, ...Object.fromEntries(members(rest)) };
}

export function withUnknownPlaceholders(object: Fields): Fields {
  return withUnknownTexts(object, hasPlaceholder);
}
