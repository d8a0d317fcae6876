/** What OpenAPI says about how server-side apply merges a value. */
import type { OpenApi, Schema } from "./openapi.js";

/** Without a list type, apply follows the strategy of a strategic merge patch. */
export function listTraits(schema: Schema): { keys?: string[]; set?: true } {
  const type = schema["x-kubernetes-list-type"];
  if (type === "map") return { keys: schema["x-kubernetes-list-map-keys"] };
  if (type === "set") return { set: true };
  if (type || !schema["x-kubernetes-patch-strategy"]?.split(",").includes("merge")) return {};
  const key = schema["x-kubernetes-patch-merge-key"];
  return key ? { keys: [key] } : { set: true };
}

/** Undefined where the schema does not say. */
export function isAtomic(schema: Schema): boolean | undefined {
  const type = schema["x-kubernetes-map-type"];
  return type === undefined ? undefined : type === "atomic";
}

/** The fields that are a key of some list, each as `definition.field`. */
export function keyFields({ definitions }: OpenApi): Set<string> {
  const properties = Object.values(definitions).flatMap((schema) => Object.values(schema.properties ?? {}));
  return new Set(
    properties.flatMap((list) =>
      (listTraits(list).keys ?? []).map((key) => `${list.items?.$ref?.replace("#/definitions/", "")}.${key}`),
    ),
  );
}
