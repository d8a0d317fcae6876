import type { Patch } from "@kubewright/core-utils";

/** A patch, with the way in which the server is to read it. */
export type PatchRequest<T> =
  | { readonly type: "apply"; readonly body: Patch<T> }
  | { readonly type: "merge"; readonly body: MergePatch<T> }
  | { readonly type: "strategic"; readonly body: StrategicPatch<T> }
  | { readonly type: "json"; readonly body: readonly JsonPatchOperation[] };

/** RFC 7386: `null` removes a field, and a list replaces the whole list. */
export type MergePatch<T> = T extends readonly unknown[]
  ? T
  : T extends object
    ? { [K in keyof T]?: MergePatch<T[K]> | null }
    : T;

/** A merge patch in which the lists of built-in kinds merge by key, steered by directives. */
export type StrategicPatch<T> = T extends readonly (infer Item)[]
  ? StrategicPatch<Item>[]
  : T extends object
    ? { [K in keyof T]?: StrategicPatch<T[K]> | null } & Directives
    : T;

interface Directives {
  $patch?: "delete" | "replace" | "merge";
  $retainKeys?: string[];
  [list: `$${"setElementOrder" | "deleteFromPrimitiveList"}/${string}`]: unknown[];
}

/** RFC 6902. In a path, `~1` stands for `/` and `~0` for `~`. */
export type JsonPatchOperation =
  | { readonly op: "add" | "replace" | "test"; readonly path: string; readonly value: unknown }
  | { readonly op: "remove"; readonly path: string }
  | { readonly op: "move" | "copy"; readonly from: string; readonly path: string };
