/** Turns the snapshot and its corrections into what `emit` takes. */
import type { KindReleases } from "@kubewright/core-utils";
import type { FieldFacts, GroupFacts, KindFacts, TypeFacts, TypeRef } from "@kubewright/emit";
import type { CorrectionBook } from "./corrections/corrections.js";
import {
  type FieldRecord,
  type KindRecord,
  newestRelease,
  oldestFullRelease,
  type PackageRecord,
  type Snapshot,
  type TypeRecord,
} from "./snapshot.js";

interface Scope {
  readonly snapshot: Snapshot;
  readonly book: CorrectionBook;
  readonly folder: string;
  readonly record: PackageRecord;
}

/** Each package's facts, by folder name. Throws when a correction no longer applies. */
export function buildModel(snapshot: Snapshot, book: CorrectionBook): Map<string, GroupFacts> {
  const groups = new Map<string, GroupFacts>();
  for (const [folder, record] of snapshot) {
    const scope = { snapshot, book, folder, record };
    groups.set(folder, {
      apiVersion: record.apiVersion,
      types: Object.entries(record.types).map(([name, type]) => typeFacts(scope, name, type)),
      kinds: Object.entries(record.kinds).map(([name, kind]) => kindFacts(scope, name, kind)),
    });
  }
  const unused = book.unused();
  if (unused.length > 0)
    throw new Error(`These corrections change nothing; mend or remove them:\n  ${unused.join("\n  ")}`);
  return groups;
}

function typeFacts(scope: Scope, name: string, type: TypeRecord): TypeFacts {
  const { book, folder, record } = scope;
  const kind = record.kinds[name];
  const hasTypeMeta = kind !== undefined || (name.endsWith("List") && name.slice(0, -4) in record.kinds);
  const fixed: Record<string, string> = hasTypeMeta ? { apiVersion: record.apiVersion, kind: name } : {};
  const isStored = kind?.verbs.includes("update") ?? false;

  const fields = Object.entries(type.fields).map(([key, field]): FieldFacts => {
    const facts = fieldFacts(scope, name, type, key, field);
    if (fixed[key]) return { ...facts, type: { scalar: "string", values: [fixed[key]] }, required: true };
    return key === "metadata" && isStored ? { ...facts, required: true } : facts;
  });
  const rank = (field: FieldFacts): number =>
    hasTypeMeta ? ["metadata", "kind", "apiVersion"].indexOf(field.name) : 0;
  fields.sort((a, b) => rank(b) - rank(a));

  const isField = (path: string): boolean => (path.split(".")[0] ?? "") in type.fields;
  const serverSets = [
    ...fields.filter(isAlwaysWritten).map((field) => field.name),
    ...(isStored && kind?.namespaced ? ["metadata.namespace"] : []),
    ...(kind && !isStored ? unstoredMetadata(name, kind) : []),
    ...(book.find(folder, "defaulted", name, (paths) => paths.every(isField)) ?? []),
  ];
  return {
    name,
    fields: [...fields, ...(book.find(folder, "retired", name) ?? [])],
    serverSets: [...new Set(serverSets)],
    ...optionally("atomic", type.atomic),
  };
}

/** An object that is not stored has no `uid`, `resourceVersion` or `creationTimestamp`, and a review not even a name. */
function unstoredMetadata(name: string, { verbs }: KindRecord): string[] {
  // A Scale bears the metadata of the object that it scales.
  if (name === "Scale") return [];
  return verbs.includes("get") ? [".unstored", "metadata.name"] : [".unstored"];
}

function isAlwaysWritten({ type, zero, required, since, until, gate }: FieldFacts): boolean {
  // An empty list, map, time or byte string is written as null.
  const hasZero = "ref" in type || ("scalar" in type && !["time", "microTime", "bytes", "json"].includes(type.scalar));
  return zero === "written" && hasZero && !required && (since ?? until ?? gate) === undefined;
}

function fieldFacts(scope: Scope, owner: string, type: TypeRecord, name: string, field: FieldRecord): FieldFacts {
  const { book, folder } = scope;
  const key = `${owner}.${name}`;
  const since = field.in[0] > type.in[0] ? field.in[0] : undefined;
  const until = field.in[1] < type.in[1] ? field.in[1] : undefined;
  // A type holds the fields of all releases, so it can demand only those that each of them has.
  const isMarked = field.required === true && since === undefined && until === undefined;
  const required = isMarked ? !book.find(folder, "optional", key) : book.find(folder, "required", key) === true;
  const zero = field.zero ?? book.find(folder, "zero", key) ?? conventionalZero(field);
  const known = enumOf(field.type);
  const values = book.find(folder, "enums", key, (added) => added.some((value) => !known.includes(value)));
  return {
    name,
    type: adjust(scope, field.type, values && [...new Set([...known, ...values])].sort()),
    required,
    ...(zero !== "distinct" && { zero }),
    ...(since !== undefined && { since }),
    ...(until !== undefined && { until }),
    ...optionally("gate", book.find(folder, "gates", key)),
    ...optionally("atomic", field.atomic),
    ...optionally("default", field.default),
    ...optionally("patchStrategy", field.patchStrategy),
    ...optionally("patchMergeKey", field.patchMergeKey),
  };
}

function optionally<Key extends string, Value>(key: Key, value: Value | undefined): { [K in Key]?: Value } {
  return value === undefined ? {} : ({ [key]: value } as { [K in Key]: Value });
}

/** By the API's conventions an optional field is a pointer, unless it is a list, a map or an object's metadata. */
function conventionalZero({ type, required }: FieldRecord): NonNullable<FieldRecord["zero"]> {
  if (required || ("ref" in type && (type.ref === "ObjectMeta" || type.ref === "ListMeta"))) return "written";
  return "list" in type || "map" in type ? "omitted" : "distinct";
}

function enumOf(type: TypeRef): readonly string[] {
  if ("list" in type) return enumOf(type.list);
  if ("map" in type) return enumOf(type.map);
  return ("scalar" in type && type.values) || [];
}

/** Puts in corrected enum values, and marks kinds that stand inside other objects. */
function adjust(scope: Scope, type: TypeRef, values: readonly string[] | undefined): TypeRef {
  if ("list" in type) return { ...type, list: adjust(scope, type.list, values) };
  if ("map" in type) return { ...type, map: adjust(scope, type.map, values) };
  if ("scalar" in type) return values ? { ...type, values } : type;
  const isForeignKind = "ref" in type && type.from && scope.snapshot.get(type.from)?.kinds[type.ref];
  return isForeignKind ? { ...type, embedded: true } : type;
}

function kindFacts(scope: Scope, kind: string, { in: [first, last], ...resource }: KindRecord): KindFacts {
  const lifecycle = scope.book.find(scope.folder, "kinds", kind) ?? {};
  const isOnlyAlphaOrBeta = /alpha|beta/.test(scope.folder);
  const until = last < newestRelease(scope.snapshot) ? last : undefined;
  const isLeaving = (until ?? lifecycle.deprecatedSince) !== undefined;
  const releases: KindReleases = {
    since: first > oldestFullRelease || isOnlyAlphaOrBeta ? first : undefined,
    until,
    newest: last,
    replacement: isLeaving ? successorOf(scope, kind) : undefined,
    ...lifecycle,
  };
  return { kind, ...resource, releases };
}

/** The most stable other version of the group that still has the kind. */
function successorOf({ snapshot, folder }: Scope, kind: string): string | undefined {
  const stability = (name: string): string => name.replace(/v(\d+)$/, "v$1stable");
  const [successor] = [...snapshot]
    .filter(([other]) => other !== folder && other.split("-")[0] === folder.split("-")[0])
    .filter(([, record]) => record.kinds[kind]?.in[1] === newestRelease(snapshot))
    .sort(([a], [b]) => (stability(a) < stability(b) ? 1 : -1));
  return successor && `${successor[1].apiVersion} ${kind}`;
}
