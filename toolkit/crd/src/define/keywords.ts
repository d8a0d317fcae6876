/** Adds keywords to a node without losing those that it has. */
import { JSONSchemaPropsSchema } from "@kubewright/apiextensions-v1";
import { formatPath, type Path } from "@kubewright/core-utils";
import * as z from "zod/v4/core";
import { DefinitionError } from "../definition.js";
import type { Schema, ValidationRule } from "../schema.js";

/** A node has one `pattern`, so further ones go under `allOf`. */
export function withPattern(node: Schema, pattern: string): Schema {
  return node.pattern === undefined ? { ...node, pattern } : { ...node, allOf: [...(node.allOf ?? []), { pattern }] };
}

export function withRules(node: Schema, rules: readonly ValidationRule[]): Schema {
  return { ...node, "x-kubernetes-validations": [...(node["x-kubernetes-validations"] ?? []), ...rules] };
}

/** What `.meta()` and `.describe()` say. */
export function keywordsOf(schema: z.$ZodType, path: Path): Schema {
  // The method asks the registry of the copy of zod that made the schema. Those of zod/mini have no such method.
  const { id: _, ...keywords } = (schema as { meta?(): z.GlobalMeta }).meta?.() ?? z.globalRegistry.get(schema) ?? {};
  // Inside a list or a map, the server would drop a misspelt keyword without a word.
  const [issue] = JSONSchemaPropsSchema.safeParse(keywords).error?.issues ?? [];
  if (!issue) return keywords;
  const place = issue.path.length > 0 ? `${formatPath(issue.path as Path)}: ` : "";
  throw new DefinitionError(path, `has a .meta() that is no part of a definition's schema: ${place}${issue.message}`);
}

/** Rules and patterns add up. Any other keyword replaces the node's own. */
export function withKeywords(node: Schema, keywords: Schema): Schema {
  const { "x-kubernetes-validations": rules = [], allOf = [], pattern, ...others } = keywords;
  const { "x-kubernetes-list-map-keys": _, ...keyless } = node;
  let merged: Schema = { ...((others["x-kubernetes-list-type"] ?? "map") === "map" ? node : keyless), ...others };
  if (allOf.length > 0) merged = { ...merged, allOf: [...(node.allOf ?? []), ...allOf] };
  if (pattern !== undefined) merged = withPattern(merged, pattern);
  return rules.length > 0 ? withRules(merged, rules) : merged;
}
