/** The variables of a Flux Kustomization's `postBuild`. */
import { type Fields, isObject, valueAt } from "@kubewright/core-utils/rules";
import { readValue } from "@kubewright/manifests";
import { fieldsAt, textAt } from "../values.js";

export interface Variables {
  /** A name without a value is set, but to something that is not known. */
  readonly values: ReadonlyMap<string, string | undefined>;
  /** Whether every other name is sure to be unset. */
  readonly isComplete: boolean;
}

/** An escaped dollar, or a variable with or without a default that has no variable of its own. */
const REFERENCE = /\$\$|\$\{([A-Za-z_]\w*)(?:(?::?=|:-)([^{}]*))?\}/g;
const SWITCH = "kustomize.toolkit.fluxcd.io/substitute";

export function hasPostBuild(kustomization: Fields): boolean {
  return isObject(valueAt(kustomization, ["spec", "postBuild"]));
}

/** The values that the Kustomization gives itself, which win over those of `substituteFrom`. */
export function ownVariables(kustomization: Fields): [string, string][] {
  const given = Object.entries(fieldsAt(kustomization, "spec", "postBuild", "substitute"));
  return given.map(([name, value]) => [name, String(value).replaceAll("\n", "")]);
}

export function refusesSubstitution(object: Fields): boolean {
  return ["labels", "annotations"].some((holder) => textAt(object, "metadata", holder, SWITCH) === "disabled");
}

/** Fills in the variables that are known, and leaves the others as they are written. */
export function substitute(object: Fields, { values, isComplete }: Variables): Fields {
  function filled(text: string): string {
    return text.replace(REFERENCE, (reference, name?: string, fallback = "") => {
      if (name === undefined) return "$";
      const value = values.get(name) ?? (isComplete && !values.has(name) ? "" : undefined);
      return value === undefined ? reference : value || fallback;
    });
  }
  function visit(value: unknown): unknown {
    if (Array.isArray(value)) return value.map(visit);
    if (isObject(value))
      return Object.fromEntries(Object.entries(value).map(([key, one]) => [filled(key), visit(one)]));
    if (typeof value !== "string" || !value.includes("$")) return value;
    return isWrittenBare(value) ? asYaml(filled(value)) : filled(value);
  }
  return visit(object) as Fields;
}

/** Flux substitutes in YAML that it has written itself, with only the quotes that are needed. */
function isWrittenBare(text: string): boolean {
  return /^[\w$./]/.test(text) && !/\n|: | #|[\s:]$/.test(text);
}

function asYaml(text: string): unknown {
  const read = readValue({ format: "yaml", text: `value: ${text}\n`, line: 1, column: 1 });
  return read ? valueAt(read.value, ["value"]) : text;
}
