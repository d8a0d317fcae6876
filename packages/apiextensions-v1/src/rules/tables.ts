/** Subresources, printer columns and selectable fields: the parts of a version that point at fields. */
import {
  all,
  type Check,
  each,
  fields,
  must,
  type Rule,
  renamed,
  repeats,
  required,
  requiredAnd,
  when,
} from "@kubewright/core-utils/rules";
import type {
  CustomResourceColumnDefinition,
  CustomResourceSubresources,
  SelectableField,
} from "../generated/types.js";
import { followPath } from "./schema/field-paths.js";
import type { Schema } from "./schema/walk.js";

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

function among(...choices: string[]): Check<string> {
  return must((text) => choices.includes(text), `must be one of ${choices.join(", ")}`);
}

export const printerColumn: Rule<CustomResourceColumnDefinition> = fields({
  name: required,
  type: requiredAnd(among("string", "integer", "number", "boolean", "date")),
  format: among("int32", "int64", "float", "double", "byte", "date", "date-time", "password"),
  jsonPath: renamed("JSONPath", requiredAnd(under("."))),
});

const mostSelectableFields = 8;

export function selectableFields(root: Schema): Rule<SelectableField[]> {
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
    (list, at) => {
      if (new Set(list.flatMap((one) => identify(one) ?? [])).size > mostSelectableFields)
        at.tooMany(mostSelectableFields);
    },
  );
}
