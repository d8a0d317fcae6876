/** Inside `allOf`, `anyOf`, `oneOf` and `not`, a structural schema may only restrict values that it has declared outside. */
import { all, type Check, each, eachValue, fields, forbidden, type Place, when } from "@kubewright/core-utils/rules";
import { parsePattern } from "../../patterns/parse.js";
import { ifSingle, type Schema, type SchemaRule, single } from "./walk.js";

const outsideOnly = "can stand only outside allOf, anyOf, oneOf and not";
const declares = forbidden(outsideOnly);
const declaresEvenIfEmpty: Check<unknown> = (_, at) => at.forbidden(outsideOnly);

const pattern: Check<string> = (text, at) => {
  const parsed = parsePattern(text, at.release);
  if (typeof parsed === "string") at.invalid(`must be a regular expression in RE2 syntax: ${parsed}`);
};

const declaresNothing: SchemaRule = fields({
  type: declares,
  title: declares,
  description: declares,
  nullable: declares,
  default: declaresEvenIfEmpty,
  additionalProperties: when((value) => value !== false, declaresEvenIfEmpty),
  "x-kubernetes-preserve-unknown-fields": declares,
  "x-kubernetes-embedded-resource": declares,
  "x-kubernetes-int-or-string": declares,
  "x-kubernetes-list-map-keys": declares,
  "x-kubernetes-list-type": declares,
  "x-kubernetes-map-type": declares,
  "x-kubernetes-validations": declares,
  items: ifSingle(restriction),
  properties: eachValue((schema, at, name) => {
    if (name === "metadata") at.forbidden(outsideOnly);
    restriction(schema, at);
  }),
});

const restrictions = each<Schema>(restriction);
const apartFromAnyOf = { pattern, allOf: restrictions, oneOf: restrictions, not: restriction };
const nested: SchemaRule = all(declaresNothing, fields({ ...apartFromAnyOf, anyOf: restrictions }));

function restriction(schema: Schema, at: Place): void {
  nested(schema, at);
}

/** `[{ type: integer }, { type: string }]`, the one place in which a junctor may name types. */
function isIntOrString(anyOf: readonly Schema[]): boolean {
  const isOnly = (schema: Schema | undefined, type: string): boolean =>
    schema?.type === type &&
    Object.keys(schema).every((keyword) => ["type", "example", "externalDocs"].includes(keyword));
  return anyOf.length === 2 && isOnly(anyOf[0], "integer") && isOnly(anyOf[1], "string");
}

const anyOfOrIntOrString: Check<readonly Schema[]> = (anyOf, at) => {
  // A part of the pair is taken for the pair.
  const mayBePair = at.partial && anyOf.length <= 2;
  if (!mayBePair && !isIntOrString(anyOf)) restrictions(anyOf, at);
};

const firstOfAllOf: SchemaRule = all(declaresNothing, fields({ ...apartFromAnyOf, anyOf: anyOfOrIntOrString }));

/** The pattern and junctors of a schema that is not itself in a junctor. */
export const valueRestrictions: SchemaRule = fields({
  ...apartFromAnyOf,
  anyOf: anyOfOrIntOrString,
  allOf(parts, at) {
    for (const index of parts.keys()) {
      at.separately(() => (index === 0 ? firstOfAllOf : nested)(parts[index] ?? {}, at.index(index)));
    }
  },
});

function junctorsOf({ allOf = [], anyOf = [], oneOf = [], not }: Schema): Schema[] {
  return [...allOf, ...anyOf, ...oneOf, ...(not ? [not] : [])];
}

function checkDeclared(restricting: Schema, declared: Schema | undefined, at: Place): void {
  if (!declared) {
    at.required("must be declared here, since allOf, anyOf, oneOf or not restricts it");
    return;
  }
  for (const part of junctorsOf(restricting)) checkDeclared(part, declared, at);
  const items = single(restricting.items);
  if (items) checkDeclared(items, single(declared.items), at.field("items"));
  for (const [name, property] of Object.entries(restricting.properties ?? {})) {
    checkDeclared(property, declared.properties?.[name], at.field("properties").entry(name));
  }
}

/** The server asks this only of the junctors at the root. */
export const junctorsNameDeclaredFields: SchemaRule = (root, at) => {
  for (const part of junctorsOf(root)) checkDeclared(part, root, at);
};
