import { type Found, find } from "@kubewright/cel/shared/compiler";
import { fingerprint } from "@kubewright/cel/shared/formats";
import type { Issue, Place } from "@kubewright/core-utils";
import type { Cel } from "../custom-behaviour.js";
import { DefinitionError, readSchema } from "../definition.js";
import { hasRules, type Schema } from "../schema.js";
import { checkDefault, defaultsIn } from "./schema-defaults.js";
import { checkSchemaRules } from "./schema-rules.js";

const SHARED_SCHEMA = "spec.validation.openAPIV3Schema";

function schemasIn(definition: Found, earlier: readonly Issue[]): { schema: Schema; at: Place }[] {
  const found = find(definition, "spec.versions.*.schema.openAPIV3Schema");
  const count = find(definition, "spec.versions.*").length;
  // The server moves a schema that all versions share to one place, and names that place in its answer.
  // The kind's own rules also see it when the schemas differ only in what decoding drops.
  const isShared =
    earlier.some(({ field }) => field.startsWith(SHARED_SCHEMA)) ||
    (found.length === count && (count === 1 || new Set(found.map(({ value }) => fingerprint(value))).size === 1));
  return (isShared ? found.slice(0, 1) : found).flatMap(({ value, at }) => {
    try {
      return { schema: readSchema(value, []), at: isShared ? at.called(SHARED_SCHEMA) : at };
    } catch (error) {
      // The kind's own rules report a malformed schema.
      if (error instanceof DefinitionError) return [];
      throw error;
    }
  });
}

/** Returns false, having checked nothing, when a default has rules and `cel` is not given. */
export function checkDefinition(definition: Found, earlier: readonly Issue[], cel: Cel | undefined): boolean {
  const { run } = definition.at;
  const schemas = schemasIn(definition, earlier).map(({ schema, at }) => ({
    schema,
    at,
    defaults: defaultsIn(schema, at),
  }));
  if (!cel && schemas.some(({ defaults }) => defaults.some(({ schema }) => hasRules(schema)))) return false;

  for (const { schema, at, defaults } of schemas) {
    const { errors } = run;
    // The kind's own rules know when the server stops short of the defaults.
    const refused = earlier.filter(({ severity, field }) => severity === "error" && field.startsWith(at.serverField()));
    if (refused.length === 0) for (const value of defaults) checkDefault(value, cel);
    const hasBadDefault = run.errors > errors || refused.some(({ field }) => /\.default\b/.test(field));
    const faulty = [...earlier, ...run.issues]
      .filter(({ severity }) => severity === "error")
      .map(({ field }) => `${field}.`);
    const isRefused = (node: Place) => faulty.some((field) => field.startsWith(`${node.serverField()}.`));
    if (!hasBadDefault) checkSchemaRules(schema, at, isRefused);
  }
  return true;
}
