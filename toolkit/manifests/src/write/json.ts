import { toWireValue, type WireValue } from "./wire-value.js";

/** Options of `toJson`. */
export interface JsonOptions {
  /** Spaces for each level; 0 writes one line. The default is 2. */
  readonly indent?: number;
}

/** Writes an object as JSON, or several as a `v1` `List`. `apiVersion`, `kind` and `metadata` come first, and a `bigint` is exact. */
export function toJson(objects: object | readonly object[], { indent = 2 }: JsonOptions = {}): string {
  const root = Array.isArray(objects) ? { apiVersion: "v1", kind: "List", items: objects } : objects;
  return `${write(toWireValue(root), indent > 0 ? "\n" : "", " ".repeat(indent))}\n`;
}

function write(value: WireValue, margin: string, step: string): string {
  if (typeof value !== "object" || value === null)
    return typeof value === "bigint" ? String(value) : JSON.stringify(value);
  const inner = margin + step;
  const [open, close] = Array.isArray(value) ? "[]" : "{}";
  const members = Array.isArray(value)
    ? value.map((item) => write(item, inner, step))
    : Array.from(value, ([key, item]) => `${JSON.stringify(key)}:${step && " "}${write(item, inner, step)}`);
  return members.length === 0 ? `${open}${close}` : `${open}${inner}${members.join(`,${inner}`)}${margin}${close}`;
}
