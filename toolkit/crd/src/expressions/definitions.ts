import { type Found, valuesAt } from "@kubewright/cel/shared/compiler";
import type { Issue } from "@kubewright/core-utils";
import { issuesSoFar, type Place, passes } from "@kubewright/core-utils/rules";
import type { Cel } from "../custom-behaviour.js";
import { hasRules, type Schema } from "../schema.js";
import { checkDefault, defaultsIn } from "./schema-defaults.js";
import { checkSchemaRules } from "./schema-rules.js";
import { hadSchema, SCHEMAS, schemaIdentity, storedRules, wellFormed } from "./stored-definition.js";

const SHARED_SCHEMA = "spec.validation.openAPIV3Schema";

interface VersionSchema {
  readonly schema: Schema;
  readonly at: Place;
  readonly isUnchanged: boolean;
}

function schemasIn({ value: definition, at: top }: Found, before: unknown, earlier: readonly Issue[]): VersionSchema[] {
  const values = valuesAt(definition, SCHEMAS);
  const names = valuesAt(definition, "spec.versions.*.name");
  const schemas = values.map(wellFormed);
  // The server moves a schema that all versions share to one place, and names that place in its answer.
  const isShared =
    values.length === 1 ||
    earlier.some(({ field }) => field.startsWith(SHARED_SCHEMA)) ||
    (!schemas.includes(undefined) && new Set(values.map(schemaIdentity)).size === 1);
  return (isShared ? schemas.slice(0, 1) : schemas).flatMap((schema, index) => {
    if (!schema) return [];
    const at = top.field("spec", "versions").index(index).field("schema", "openAPIV3Schema");
    const isUnchanged = hadSchema(before, names[index], values[index]);
    return { schema, at: isShared ? at.called(SHARED_SCHEMA) : at, isUnchanged };
  });
}

/** Returns false, having checked nothing, when a default has rules and `cel` is not given. */
export function checkDefinition(
  definition: Found,
  before: unknown,
  earlier: readonly Issue[],
  cel: Cel | undefined,
): boolean {
  const schemas = schemasIn(definition, before, earlier).map((one) => ({
    ...one,
    defaults: defaultsIn(one.schema, one.at),
  }));
  if (!cel && schemas.some(({ defaults }) => defaults.some(({ schema }) => hasRules(schema)))) return false;

  const stored = storedRules(before);
  for (const { schema, at, defaults, isUnchanged } of schemas) {
    // The kind's own rules know when the server stops short of the defaults.
    const refused = earlier.filter(({ severity, field }) => severity === "error" && field.startsWith(at.serverField()));
    const hasGoodDefaults = passes(at, () => {
      if (refused.length === 0) for (const value of defaults) checkDefault(value, cel);
    });
    if (!hasGoodDefaults || refused.some(({ field }) => /\.default\b/.test(field))) continue;
    const faulty = [...earlier, ...issuesSoFar(at)]
      .filter(({ severity }) => severity === "error")
      .map(({ field }) => `${field}.`);
    const isRefused = (node: Place) => faulty.some((field) => field.startsWith(`${node.serverField()}.`));
    checkSchemaRules(schema, at, { isRefused, stored, isUnchanged });
  }
  return true;
}
