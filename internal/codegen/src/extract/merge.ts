import type { TypeRef } from "@kubewright/emit";
import type { FieldRecord, Snapshot, Span, TypeRecord } from "../snapshot.js";

/** Adds one release's facts to the snapshot. Returns a note for each field whose type differs between releases. */
export function merge(snapshot: Snapshot, release: Snapshot): string[] {
  const notes: string[] = [];
  for (const [folder, incoming] of release) {
    const record = snapshot.get(folder) ?? { apiVersion: incoming.apiVersion, kinds: {}, types: {} };
    snapshot.set(folder, record);
    mergeRecords(record.kinds, incoming.kinds, (_, newer) => newer);
    mergeRecords(record.types, incoming.types, (older, newer, name) =>
      mergeType(older, newer, `${folder} ${name}`, notes),
    );
  }
  return notes;
}

function mergeRecords<Item extends { in: Span }>(
  known: Record<string, Item>,
  incoming: Record<string, Item>,
  combine: (older: Item, newer: Item, name: string) => Item,
): void {
  for (const [name, item] of Object.entries(incoming)) {
    const before = Object.hasOwn(known, name) ? known[name] : undefined;
    if (!before) {
      known[name] = item;
      continue;
    }
    const combined = item.in[1] >= before.in[1] ? combine(before, item, name) : combine(item, before, name);
    known[name] = { ...combined, in: [Math.min(before.in[0], item.in[0]), Math.max(before.in[1], item.in[1])] };
  }
}

function mergeType(older: TypeRecord, newer: TypeRecord, name: string, notes: string[]): TypeRecord {
  const fields = { ...older.fields };
  mergeRecords(fields, newer.fields, (was, is, field): FieldRecord => {
    if (outline(was.type) !== outline(is.type)) {
      notes.push(`${name}.${field} changes from ${outline(was.type)} to ${outline(is.type)}; the newer type is kept`);
    }
    return {
      type: withValuesOf(was.type, is.type),
      required: was.required && is.required,
      zero: is.zero ?? was.zero,
      atomic: is.atomic,
      default: is.default ?? was.default,
      patchStrategy: is.patchStrategy,
      patchMergeKey: is.patchMergeKey,
      in: is.in,
    };
  });
  return { ...newer, fields };
}

function outline(type: TypeRef): string {
  return JSON.stringify(type, (key, value) => (["values", "keys", "set", "atomic"].includes(key) ? undefined : value));
}

/** Published OpenAPI documents leave enums out, so those of other releases are kept. */
function withValuesOf(older: TypeRef, newer: TypeRef): TypeRef {
  if ("list" in older && "list" in newer) return { ...newer, list: withValuesOf(older.list, newer.list) };
  if ("map" in older && "map" in newer) return { ...newer, map: withValuesOf(older.map, newer.map) };
  if (!("scalar" in older && "scalar" in newer) || !older.values || newer.scalar !== "string") return newer;
  return { scalar: "string", values: [...new Set([...older.values, ...(newer.values ?? [])])].sort() };
}
