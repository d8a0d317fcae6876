/** Subresources, printer columns and selectable fields: the parts of a version that point at fields. */

import {
  all,
  type Check,
  type Draft,
  type Excuse,
  each,
  fields,
  must,
  type Place,
  type Rule,
  ratcheting,
  renamed,
  repeats,
  required,
  requiredAnd,
  sameValue,
  when,
} from "@kubewright/core-utils/rules";
import type {
  CustomResourceColumnDefinition,
  CustomResourceSubresources,
  SelectableField,
} from "../generated/types.js";
import { followPath } from "./schema/field-paths.js";
import type { Schema } from "./schema/walk.js";
import type { Definition } from "./stored.js";

function under(...prefixes: string[]): Check<string> {
  return must(
    (path) => prefixes.some((prefix) => path.startsWith(prefix)),
    `must begin with ${prefixes.map((prefix) => `"${prefix}"`).join(" or ")}`,
  );
}

export const subresources: Rule<CustomResourceSubresources> = fields({
  scale: fields({
    specReplicasPath: requiredAnd(under(".spec.")),
    statusReplicasPath: requiredAnd(under(".status.")),
    labelSelectorPath: when((path) => path !== "", under(".spec.", ".status.")),
  }),
});

function listedIn(...choices: string[]): Check<string> {
  return must((text) => choices.includes(text), `must be one of ${choices.join(", ")}`);
}

export const printerColumn: Rule<CustomResourceColumnDefinition> = fields({
  name: required,
  type: requiredAnd(listedIn("string", "integer", "number", "boolean", "date")),
  format: listedIn("int32", "int64", "float", "double", "byte", "date", "date-time", "password"),
  jsonPath: renamed("JSONPath", requiredAnd(under("."))),
});

const mostSelectableFields = 8;

/** From 1.35, a list that is too long may stay as it is. */
function keepsList(version: string | undefined): (old: Definition, at: Place) => Excuse<Draft<SelectableField>[]> {
  return ({ spec }, at) => {
    const had = spec?.versions?.filter(({ name }) => name === (version ?? name)) ?? [];
    return at.release >= 35 && had.length > 0 && ((list) => had.every((one) => sameValue(one.selectableFields, list)));
  };
}

/** `version` is left out where all versions share the list. */
export function selectableFields(root: Schema, version?: string): Rule<SelectableField[]> {
  const follow = (path: string | undefined) => {
    const found = path === undefined ? undefined : followPath(root, path);
    return found?.hasBrackets ? undefined : found;
  };
  const jsonPath: Check<string> = (path, at) => {
    const found = follow(path);
    if (!found)
      return at.partial
        ? undefined
        : at.invalid("must lead to a field of the schema by dots alone, as .spec.size does");
    if (found.names[0] === "metadata") at.invalid("must lead to a field outside metadata");
    if (!["string", "integer", "boolean"].includes(found.schema?.type ?? "")) {
      at.invalid("must lead to a string, an integer or a boolean");
    }
  };
  const identify = ({ jsonPath }: { jsonPath?: string }): string | undefined => follow(jsonPath) && jsonPath;
  return all(
    each(fields({ jsonPath: requiredAnd(jsonPath) })),
    repeats(identify, (at) => at.field("jsonPath").duplicate()),
    ratcheting(keepsList(version), (list: Draft<SelectableField>[], at) => {
      if (new Set(list.flatMap((one) => identify(one) ?? [])).size > mostSelectableFields)
        at.tooMany(mostSelectableFields);
    }),
  );
}
