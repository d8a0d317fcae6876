import type { Fields } from "../data.js";
import { inRange } from "../release.js";
import { UNKNOWN } from "../rules/unknowns.js";
import type { StructShape } from "../shape.js";

/** A struct of which nothing is known. Given some of its fields, rules judge those and leave the others be. */
export function unknownFields(shape: StructShape, release: number): Fields {
  const fields = [...shape.fields()].filter(([, field]) => inRange(release, field));
  return Object.fromEntries(fields.map(([name]) => [name, UNKNOWN]));
}
