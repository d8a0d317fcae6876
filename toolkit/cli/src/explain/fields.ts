import { type Field, nearest, quote, type Shape, type StructShape } from "@kubewright/core-utils";
import { CommandError } from "../exit.js";

/** A field and its name: one step down from a kind. */
export type Step = readonly [name: string, field: Field];

/** What a field holds, looking through lists and maps. */
export function elementOf(shape: Shape): Shape {
  if (shape.type === "list") return elementOf(shape.items);
  if (shape.type === "map") return elementOf(shape.values);
  return shape.type === "either" ? elementOf(shape.object) : shape;
}

export function structOf(shape: Shape): StructShape | undefined {
  const element = elementOf(shape);
  return element.type === "struct" ? element : undefined;
}

/** Follows field names down from a kind's shape. */
export function stepsTo(root: StructShape, names: readonly string[]): Step[] {
  const steps: Step[] = [];
  for (const name of names) {
    const fields = structOf(steps.at(-1)?.[1].shape ?? root)?.fields();
    const field = fields?.get(name);
    if (field === undefined) {
      const parent = [root.name, ...names.slice(0, steps.length)].join(".");
      const guess = nearest(name, fields?.keys() ?? []);
      throw new CommandError(`${parent} has no field ${quote(name)}${guess ? `; did you mean ${guess}?` : ""}`);
    }
    steps.push([name, field]);
  }
  return steps;
}

const SCALAR_NAMES: Readonly<Record<string, string>> = {
  bytes: "base64",
  intOrString: "int32 | string",
  json: "any",
};

export function typeName(shape: Shape): string {
  switch (shape.type) {
    case "struct":
      return shape.name;
    case "list":
      return `list of ${typeName(shape.items)}`;
    case "map":
      return `map of ${typeName(shape.values)}`;
    case "either":
      return `${typeName(shape.object)} | ${typeName(shape.other)}`;
    default:
      return SCALAR_NAMES[shape.type] ?? shape.type;
  }
}
