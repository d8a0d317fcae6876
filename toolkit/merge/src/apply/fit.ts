/** Whether an applied object fits its kind well enough to be merged. Rules and formats come after the merge. */
import { inRange, limits, type Shape } from "@kubewright/core-utils";
import { isObject } from "@kubewright/core-utils/rules";
import { failAt } from "../errors.js";
import { itemFaults } from "./items.js";

type Steps = (string | number)[];

export function checkFit(shape: Shape, value: unknown, release: number | undefined, path: Steps = []): void {
  if (value === null || value === undefined || typeof value === "symbol") return;
  if (path.length > limits.nesting) failAt("mismatch", [], "is nested too deeply, or contains itself");
  const wanted = wantedInstead(shape, value);
  if (wanted) failAt("mismatch", path, `must be ${wanted}`);

  const descend = (inner: Shape, step: string | number, part: unknown): void => {
    path.push(step);
    checkFit(inner, part, release, path);
    path.pop();
  };
  if (shape.type === "list") {
    const items = value as unknown[];
    const [first] = shape.keys || shape.set ? itemFaults(shape, items) : [];
    if (first) failAt("mismatch", [...path, first.index], first.message);
    for (const [index, item] of items.entries()) descend(shape.items, index, item);
  } else if (shape.type === "map") {
    for (const [key, part] of Object.entries(value)) descend(shape.values, key, part);
  } else if (shape.type === "struct") {
    for (const [key, part] of Object.entries(value)) {
      const field = shape.fields().get(key);
      if (field && (release === undefined || inRange(release, field))) descend(field.shape, key, part);
      else if (shape.custom !== "open" && part !== undefined)
        failAt("unknown-field", [...path, key], "is no known field");
    }
  }
}

function wantedInstead({ type }: Shape, value: unknown): string | undefined {
  switch (type) {
    case "struct":
    case "map":
      return isObject(value) ? undefined : "an object";
    case "list":
      return Array.isArray(value) ? undefined : "a list";
    case "string":
    case "bytes":
      return typeof value === "string" ? undefined : "a string";
    case "boolean":
      return typeof value === "boolean" ? undefined : "true or false";
    case "int32":
    case "int64":
    case "number":
      return typeof value === "number" || typeof value === "bigint" ? undefined : "a number";
    case "json":
    case "either":
      return undefined;
    default:
      return typeof value === "object" ? "a string or a number" : undefined;
  }
}
