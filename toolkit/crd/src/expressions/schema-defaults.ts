/** What the kind's own rules cannot ask of a `default` in a CustomResourceDefinition: whole formats, and CEL rules. */
import { issuesSoFar, type Place, passes, withCode } from "@kubewright/core-utils/rules";
import type { Cel } from "../custom-behaviour.js";
import { checkValue, NO_FIELD } from "../rules/values.js";
import { childrenOf, hasRules, mapSchema, type Schema, valuesOf } from "../schema.js";
import { placeOfChild } from "./schema-rules.js";

export interface DefaultValue {
  readonly schema: Schema;
  readonly at: Place;
}

/** The defaults that the server checks against their schemas: not those of a map's values, or inside metadata. */
export function defaultsIn(schema: Schema, at: Place, isResource = true): DefaultValue[] {
  const inside = childrenOf(schema)
    .filter((child) => child.schema !== valuesOf(schema) && !(isResource && child.path[1] === "metadata"))
    .flatMap((child) =>
      defaultsIn(child.schema, placeOfChild(at, child), child.schema["x-kubernetes-embedded-resource"] === true),
    );
  return schema.default === undefined ? inside : [{ schema, at: at.field("default") }, ...inside];
}

export function checkDefault({ schema, at }: DefaultValue, cel: Cel | undefined): void {
  const value = schema.default;
  // In a default the server asks no type of an int-or-string, and less beside a format. The kind's own rules know what.
  const loose = mapSchema(schema, (node) => ({
    ...node,
    ...(node.format && node.type !== "string" && { type: undefined, format: undefined }),
    "x-kubernetes-int-or-string": undefined,
  }));
  const steps = [
    () => withCode(at, "object/rule", () => checkValue(loose, value, undefined, at)),
    // A default may be compared with itself, or with nothing.
    () => hasRules(schema) && cel?.evaluateRules(schema, value, value, at, true),
    () => hasRules(schema) && cel?.evaluateRules(schema, value, undefined, at, true),
  ];
  const listed = issuesSoFar(at).length;
  steps.every((step) => passes(at, step));

  // The server joins OpenAPI's name for a field to the default's with a dot, whatever that name is.
  const own = at.serverField();
  for (const issue of issuesSoFar(at).slice(listed)) {
    const field = issue.field === NO_FIELD ? own : issue.field.replace(`${own}[`, () => `${own}.[`);
    Object.assign(issue, { field });
  }
}
