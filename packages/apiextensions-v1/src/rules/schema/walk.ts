import {
  all,
  type Check,
  type Draft,
  each,
  eachValue,
  type FieldChecks,
  fields,
  ifKnown,
  type Place,
  setFields,
} from "@kubewright/core-utils/rules";
import type { JSONSchemaProps } from "../../generated/types.js";

export type Schema = Draft<JSONSchemaProps>;
export type SchemaRule = Check<Schema>;

/** The fields that every resource has, whatever its schema says. */
export const resourceFields: readonly string[] = ["apiVersion", "kind", "metadata"];

/** The schema in a keyword that can also hold a list or a boolean. */
export function single(value: Schema | readonly unknown[] | boolean | undefined): Schema | undefined {
  return typeof value === "object" && !Array.isArray(value) ? (value as Schema) : undefined;
}

export function ifSingle(rule: SchemaRule): Check<Schema | readonly unknown[] | boolean> {
  return (value, at) => {
    const schema = single(value);
    if (schema) rule(schema, at);
  };
}

export function hasProperties(schema: Schema): boolean {
  for (const _ in schema.properties) return true;
  return false;
}

/** Whether a keyword is known to be set. Asking suspends no rule below. */
export function has(schema: Schema, keyword: keyof Schema, at: Place): boolean {
  return setFields(schema, [keyword], at).length > 0;
}

/** Leads `rule` to the schemas directly inside a schema. `instead` leads other rules to some of them. */
export function inner(rule: SchemaRule, instead: FieldChecks<Schema> = {}): SchemaRule {
  const inList = each<Schema>(rule);
  return fields({
    properties: eachValue(rule),
    additionalProperties: ifSingle(rule),
    items: (items, at) => (Array.isArray(items) ? inList(items, at) : rule(items, at)),
    allOf: inList,
    anyOf: inList,
    oneOf: inList,
    not: rule,
    definitions: eachValue(rule),
    dependencies: eachValue(ifSingle(rule)),
    ...instead,
  });
}

/** Runs `rule` on a schema and on every schema inside it. */
export function everywhere(rule: SchemaRule): SchemaRule {
  const whole: SchemaRule = all(
    rule,
    inner((schema, at) => whole(schema, at)),
  );
  return whole;
}

/** Whether `holds` for a schema or any schema inside it. */
export function somewhere(root: Schema, holds: (schema: Schema) => unknown, at: Place): boolean {
  let found = false;
  everywhere((schema) => {
    found ||= Boolean(ifKnown(at, () => holds(schema)));
  })(root, at);
  return found;
}
