/** A `default` must be a value that the server would store as it is. */
import { eachValue, type Place, passes } from "@kubewright/core-utils/rules";
import { checkResourceField, checkResourcesIn } from "./embedded-resources.js";
import { isMap } from "./scalars.js";
import { checkValue } from "./values.js";
import { has, resourceFields, type Schema, type SchemaRule, single } from "./walk.js";

const embedded = "x-kubernetes-embedded-resource";

/** Reports what the server would prune. A list hands its `keeps` on to its items. */
function checkKnown(schema: Schema | undefined, value: unknown, at: Place, isResource: boolean, keeps = false): void {
  const keepsUnknown = keeps || schema?.["x-kubernetes-preserve-unknown-fields"];
  const descend = (inside: Schema | undefined, key: string | number, member: unknown, handsOn = false): void =>
    checkKnown(inside, member, at.inside(key), inside?.[embedded] ?? false, handsOn);
  if (Array.isArray(value)) {
    for (const [index, item] of value.entries()) descend(single(schema?.items), index, item, keepsUnknown);
  } else if (isMap(value)) {
    for (const name in value) {
      if (isResource && resourceFields.includes(name)) continue;
      const member = schema?.properties?.[name] ?? schema?.additionalProperties;
      if (member !== undefined) descend(single(member), name, value[name]);
      else if (!keepsUnknown) at.inside(name).asKey().invalid("must hold only fields that the schema declares");
    }
  }
}

/** `inResource` leads from the nearest resource to a schema in its apiVersion, kind or metadata, and is else empty. */
interface Site {
  readonly isResource: boolean;
  readonly inResource: readonly (string | 0)[];
}

/** Leads `check` to each default that the server checks, which those under `additionalProperties` are not. */
function eachDefault(check: (schema: Schema, at: Place, site: Site) => void): SchemaRule {
  const visit = (schema: Schema, at: Place, isRoot: boolean, path: Site["inResource"]): void => {
    const isResource = isRoot || has(schema, embedded, at);
    const inResource = isResource ? [] : path;
    const visitBelow = (inside: Schema, place: Place, key: string | 0): void => {
      const isInResource = isResource ? resourceFields.includes(String(key)) : inResource.length > 0;
      visit(inside, place, false, isInResource ? [...inResource, key] : []);
    };
    at.separately(() => schema.default !== undefined && check(schema, at.field("default"), { isResource, inResource }));
    at.separately(() => {
      const items = single(schema.items);
      if (items) visitBelow(items, at.field("items"), 0);
    });
    at.separately(() => schema.properties && eachValue<Schema>(visitBelow)(schema.properties, at.field("properties")));
  };
  return (root, at) => visit(root, at, true, []);
}

export const defaultsAreDeclared: SchemaRule = eachDefault((schema, at, { isResource, inResource }) => {
  if (inResource.length === 0) checkKnown(schema, schema.default, at, isResource);
});

export const defaultsFitSchema: SchemaRule = eachDefault((schema, at, { isResource, inResource }) => {
  const makesResources = passes(at, () => {
    if (inResource.length > 0) checkResourceField(inResource, schema.default, at);
    else checkResourcesIn(schema, schema.default, at, isResource);
  });
  if (makesResources) checkValue(schema, schema.default, at);
});
