/** The whole of a version's schema. A stored CRD may be older than some rules, and an update is then excused from them. */

import {
  all,
  type Excuse,
  fields,
  firstOf,
  forbidden,
  type Place,
  passes,
  ratcheting,
  violates,
} from "@kubewright/core-utils/rules";
import { type Definition, schemasOf } from "../stored.js";
import { defaultsAreDeclared, defaultsFitSchema } from "./default-values.js";
import { isUnreadable, knownType, noDialect, resourceMetadata, supportedKeywords } from "./keywords.js";
import { itemsHaveIdentity, mergeKeywords, setItemsAreAtomic } from "./list-types.js";
import { structural } from "./structural.js";
import { validationRules } from "./validation-rules.js";
import { everywhere, type Schema, type SchemaRule, somewhere } from "./walk.js";

function ratchetedSchema(rule: SchemaRule): SchemaRule {
  return ratcheting((old: Definition, at) => schemasOf(old).some((schema) => violates(rule, schema, at)), rule);
}

/** The status subresource checks `properties.status` alone, so the root must not restrict it in other ways. */
const besideStatus = new Set<string>([
  "description",
  "example",
  "exclusiveMaximum",
  "exclusiveMinimum",
  "externalDocs",
  "format",
  "items",
  "maxItems",
  "maxLength",
  "maximum",
  "minItems",
  "minLength",
  "minimum",
  "multipleOf",
  "pattern",
  "properties",
  "required",
  "title",
  "type",
  "uniqueItems",
  "x-kubernetes-preserve-unknown-fields",
  "x-kubernetes-validations",
] satisfies (keyof Schema)[]);

const suitsStatus: SchemaRule = firstOf(
  fields({
    type(type, at) {
      if (type !== "object") at.invalid("must be object at the root when the status subresource is on");
    },
  }),
  (root, at) => {
    for (const keyword of Object.keys(root).filter((keyword) => !besideStatus.has(keyword))) {
      at.inside(keyword).invalid(`cannot have ${keyword} at the root when the status subresource is on`);
    }
  },
);

const keywords: SchemaRule = all(
  fields({ nullable: forbidden("cannot be true at the root") }),
  everywhere(all(supportedKeywords, mergeKeywords, validationRules)),
  resourceMetadata,
  ratchetedSchema(everywhere(knownType)),
  ratchetedSchema(everywhere(setItemsAreAtomic)),
  ratchetedSchema(everywhere(itemsHaveIdentity)),
);

const structureAndDefaults: SchemaRule = firstOf(
  structural,
  all(ratchetedSchema(defaultsAreDeclared), defaultsFitSchema),
);

const needsStructure = (schema: Schema): boolean =>
  Object.keys(schema).some((keyword) => keyword === "default" || /^x-kubernetes-(?!map-type)/.test(keyword));

/** A CRD that has always kept unknown fields need not become structural, until it uses what needs structure. */
function mayLackStructure(old: Definition, at: Place): Excuse<Schema> {
  const lacksStructure = schemasOf(old).some((schema) => isUnreadable(schema, at) || violates(structural, schema, at));
  return lacksStructure && ((root, place) => !somewhere(root, needsStructure, place));
}

export interface SchemaSettings {
  readonly hasStatus: boolean;
  readonly keepsUnknownFields: boolean;
}

export function checkSchema(root: Schema, { hasStatus, keepsUnknownFields }: SchemaSettings, at: Place): void {
  const hasGoodKeywords = passes(at, () => {
    if (hasStatus) at.separately(() => suitsStatus(root, at));
    keywords(root, at);
  });
  const structure: SchemaRule = (schema, place) => {
    if (!isUnreadable(schema, place)) structureAndDefaults(schema, place);
    else if (hasGoodKeywords) noDialect(schema, place);
  };
  (keepsUnknownFields ? ratcheting(mayLackStructure, structure) : structure)(root, at);
}
