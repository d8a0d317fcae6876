/** What the CustomResourceDefinition that an update replaces excuses in the new one. */
import { holdsUnknown, valuesAt } from "@kubewright/cel/shared/compiler";
import { fingerprint } from "@kubewright/cel/shared/formats";
import { isObject } from "@kubewright/core-utils/rules";
import { DefinitionError, readSchema } from "../definition.js";
import { childrenOf, type Schema, type ValidationRule } from "../schema.js";

export const SCHEMAS = "spec.versions.*.schema.openAPIV3Schema";

/** The texts that the old definition has, in any version and on any node. */
export type StoredRules = Readonly<Record<"rule" | "messageExpression", { has(text: string | undefined): boolean }>>;

/** A malformed schema is left to the kind's own rules. */
export function wellFormed(value: unknown): Schema | undefined {
  try {
    return value === undefined ? undefined : readSchema(value, []);
  } catch (error) {
    if (error instanceof DefinitionError) return undefined;
    throw error;
  }
}

const rulesIn = (schema: Schema): ValidationRule[] => [
  ...(schema["x-kubernetes-validations"] ?? []),
  ...childrenOf(schema).flatMap((child) => rulesIn(child.schema)),
];

/** A stored definition that is not known yet may hold any rule. */
const ANY_TEXT = { has: () => true };

export function storedRules(before: unknown): StoredRules {
  if (holdsUnknown(valuesAt(before, SCHEMAS))) return { rule: ANY_TEXT, messageExpression: ANY_TEXT };
  const rules = valuesAt(before, SCHEMAS).flatMap((value) => rulesIn(wellFormed(value) ?? {}));
  return {
    rule: new Set(rules.map(({ rule }) => rule)),
    messageExpression: new Set(rules.map(({ messageExpression }) => messageExpression)),
  };
}

const HOLDS_DATA = new Set(["default", "example", "enum"]);
const KEEPS_FALSE = new Set(["additionalProperties", "optionalOldSelf"]);

/** A schema as the server holds it, without the keywords that are null, blank, false or an empty list. */
function asHeld(node: unknown): unknown {
  if (Array.isArray(node)) return node.map(asHeld);
  if (!isObject(node)) return node;
  const entries = Object.entries(node).flatMap(([keyword, value]): [string, unknown][] => {
    if (value === undefined || value === null) return [];
    if (keyword === "properties" && isObject(value)) {
      return Object.entries(value).map(([name, property]) => [`properties.${name}`, asHeld(property)]);
    }
    if (HOLDS_DATA.has(keyword)) return [[keyword, value]];
    const isBlank = value === "" || (Array.isArray(value) && value.length === 0);
    return isBlank || (value === false && !KEEPS_FALSE.has(keyword)) ? [] : [[keyword, asHeld(value)]];
  });
  return Object.fromEntries(entries);
}

/** Text that is the same for two schemas exactly when the server finds them equal. */
export const schemaIdentity = (schema: unknown): string => fingerprint(asHeld(schema));

/** Whether the old definition gives a version this schema. One that all its versions share counts for any name. */
export function hadSchema(before: unknown, version: unknown, schema: unknown): boolean {
  if (holdsUnknown(valuesAt(before, SCHEMAS))) return true;
  const identities = valuesAt(before, SCHEMAS).map((old) => wellFormed(old) && schemaIdentity(old));
  const index = new Set(identities).size === 1 ? 0 : valuesAt(before, "spec.versions.*.name").indexOf(version);
  return identities[index] !== undefined && identities[index] === schemaIdentity(schema);
}
