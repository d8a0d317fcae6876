import type { AnyKind } from "@kubewright/core-utils";
import { planClass } from "./class-facts.js";
import { registerClass } from "./registration.js";
import { type AnyResourceClass, checkOptions, resourceClass } from "./resource-class.js";
import type { Resources, ValidationOptions } from "./types.js";

function isKind(value: unknown): value is AnyKind {
  return typeof value === "object" && value !== null && "validateUpdate" in value && "shape" in value;
}

/**
 * The resource classes for each kind in `group`: a group package, generated custom kinds, or any object of kinds such
 * as `{ Deployment }`. `options` hold for every instance that does not give its own.
 */
export function resources<Group extends object>(group: Group, options: ValidationOptions = {}): Resources<Group> {
  checkOptions(options);
  const classes: Record<string, AnyResourceClass> = {};
  for (const [name, kind] of Object.entries(group ?? {})) {
    if (!isKind(kind)) continue;
    for (const form of ["", "Patch", "List"] as const) {
      const plan = planClass(kind, form);
      const Class = resourceClass(plan, options);
      registerClass(plan, Class);
      classes[`${name}${form}`] = Class;
    }
  }
  if (Object.keys(classes).length === 0) {
    throw new TypeError(
      "resources() found no kind; pass a group package, or an object of kinds such as { Deployment }",
    );
  }
  return classes as Resources<Group>;
}
