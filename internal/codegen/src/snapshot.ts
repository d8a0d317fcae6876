/** The committed API facts: one file per group version, holding the union of all extracted releases. */
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { FieldTraits } from "@kubewright/core-utils/shapes";
import type { TypeRef } from "@kubewright/emit";

/** The first and last extracted minor release that has something. */
export type Span = [first: number, last: number];

export interface FieldRecord {
  type: TypeRef;
  /** OpenAPI marks it as required in every release that has it. */
  required?: true | undefined;
  /** How the server holds it; left out when no server of a release with this field was at hand. */
  zero?: "omitted" | "written" | "distinct" | undefined;
  /** Whether server-side apply replaces the struct in this field whole, where the field itself says so. */
  atomic?: boolean | undefined;
  /** Recorded for the keys of list items alone. */
  default?: string | number | boolean | undefined;
  patchStrategy?: FieldTraits["patchStrategy"];
  patchMergeKey?: string | undefined;
  in: Span;
}

export interface TypeRecord {
  /** Server-side apply replaces it whole. */
  atomic?: true;
  in: Span;
  fields: Record<string, FieldRecord>;
}

export interface KindRecord {
  plural: string;
  namespaced: boolean;
  verbs: string[];
  subresources: string[];
  in: Span;
}

export interface PackageRecord {
  apiVersion: string;
  kinds: Record<string, KindRecord>;
  types: Record<string, TypeRecord>;
}

/** By the package's folder name. */
export type Snapshot = Map<string, PackageRecord>;

export const repositoryRoot: string = fileURLToPath(new URL("../../..", import.meta.url));
const folder = join(repositoryRoot, "internal/codegen/facts");

/** Every kind and field of the releases from this one on is recorded. */
export const oldestFullRelease = 31;

export function newestRelease(snapshot: Snapshot): number {
  return Math.max(...[...snapshot.values()].flatMap(({ kinds }) => Object.values(kinds).map((kind) => kind.in[1])));
}

export function readSnapshot(): Snapshot {
  const files = readdirSync(folder).filter((file) => file.endsWith(".json"));
  return new Map(files.sort().map((file) => [file.slice(0, -5), JSON.parse(readFileSync(join(folder, file), "utf8"))]));
}

export function writeSnapshot(snapshot: Snapshot): void {
  for (const [name, record] of snapshot) writeFileSync(join(folder, `${name}.json`), `${print(record, "")}\n`);
}

/** One line for each kind and field, in order, so that a new release reads well as a diff. */
function print(value: unknown, indent: string): string {
  const isLeaf = typeof value !== "object" || value === null || Array.isArray(value);
  if (isLeaf || (Array.isArray(Reflect.get(value, "in")) && !("fields" in value))) return JSON.stringify(value);
  const lines = Object.entries(value)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([key, item]) => `${indent} ${JSON.stringify(key)}: ${print(item, `${indent} `)}`);
  return lines.length > 0 ? `{\n${lines.join(",\n")}\n${indent}}` : "{}";
}
