import { type FieldFacts, type GroupFacts, referencedPackages, type TypeFacts, type TypeRef } from "./facts.js";
import { camelCase, identifier, literal } from "./syntax.js";

function shapeText(type: TypeRef): string {
  if (type.nullable) return `s.nullable(${shapeText({ ...type, nullable: false })})`;
  if ("scalar" in type)
    return type.values ? `s.enumeration(${type.values.map(literal).join(", ")})` : `s.${type.scalar}`;
  if ("list" in type && type.set) return `s.set(${shapeText(type.list)})`;
  if ("list" in type) return `s.list(${[shapeText(type.list), ...(type.keys ?? []).map(literal)].join(", ")})`;
  if ("map" in type && type.atomic) return `s.atomic(${shapeText({ map: type.map })})`;
  if ("map" in type) return `s.map(${shapeText(type.map)})`;
  if ("either" in type) return `s.either(${type.either.map(shapeText).join(", ")})`;
  return type.from ? `${camelCase(type.from)}.${identifier(type.ref)}` : identifier(type.ref);
}

function entry(field: FieldFacts): string {
  const { name, type, required, zero, since, until, gate, atomic, patchStrategy, patchMergeKey } = field;
  const merging = { atomic, default: field.default, patchStrategy, patchMergeKey };
  const traits = literal({ required: required || undefined, zero, since, until, gate, ...merging });
  return `  [${literal(name)}, ${shapeText(type)}${traits === "{}" ? "" : `, ${traits}`}],\n`;
}

function declaration({ name, fields, custom, atomic }: TypeFacts): string {
  const start = custom ? `s.customStruct(${literal(name)}, ${literal(custom)}` : `s.struct(${literal(name)}`;
  const struct = `${start}, () => [\n${fields.map(entry).join("")}])`;
  const shape = atomic ? `s.atomic(/* @__PURE__ */ ${struct})` : struct;
  return `export const ${identifier(name)}: s.StructShape = /* @__PURE__ */ ${shape};\n`;
}

/** A shape for each named type. */
export function emitShapes(group: GroupFacts): string {
  const imports = [
    'import * as s from "@kubewright/core-utils/shapes";',
    ...referencedPackages(group).map((from) => `import * as ${camelCase(from)} from "@kubewright/${from}/shapes";`),
  ];
  return [`${imports.join("\n")}\n`, ...group.types.map(declaration)].join("\n");
}
