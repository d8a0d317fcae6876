import { type FieldFacts, type GroupFacts, referencedPackages, type TypeFacts, type TypeRef } from "./facts.js";
import { camelCase, identifier, literal } from "./syntax.js";

/** Gives the variable that holds the shape of one of the group's own types. */
type ShapeName = (type: string) => string;

function shapeText(type: TypeRef, nameOf: ShapeName): string {
  const text = (inner: TypeRef): string => shapeText(inner, nameOf);
  if (type.nullable) return `s.nullable(${text({ ...type, nullable: false })})`;
  if ("scalar" in type)
    return type.values ? `s.enumeration(${type.values.map(literal).join(", ")})` : `s.${type.scalar}`;
  if ("list" in type && type.set) return `s.set(${text(type.list)})`;
  if ("list" in type) return `s.list(${[text(type.list), ...(type.keys ?? []).map(literal)].join(", ")})`;
  if ("map" in type && type.atomic) return `s.atomic(${text({ map: type.map })})`;
  if ("map" in type) return `s.map(${text(type.map)})`;
  if ("either" in type) return `s.either(${type.either.map(text).join(", ")})`;
  return type.from ? `${camelCase(type.from)}.${identifier(type.ref)}` : nameOf(type.ref);
}

function entry(field: FieldFacts, nameOf: ShapeName): string {
  const { name, type, required, zero, since, until, gate, atomic, patchStrategy, patchMergeKey } = field;
  const merging = { atomic, default: field.default, patchStrategy, patchMergeKey };
  const traits = literal({ required: required || undefined, zero, since, until, gate, ...merging });
  return `  [${literal(name)}, ${shapeText(type, nameOf)}${traits === "{}" ? "" : `, ${traits}`}],\n`;
}

export function shapeDeclaration({ name, fields, custom, atomic }: TypeFacts, nameOf: ShapeName): string {
  const start = custom ? `s.customStruct(${literal(name)}, ${literal(custom)}` : `s.struct(${literal(name)}`;
  const struct = `${start}, () => [\n${fields.map((field) => entry(field, nameOf)).join("")}])`;
  const shape = atomic ? `s.atomic(/* @__PURE__ */ ${struct})` : struct;
  return `const ${nameOf(name)}: s.StructShape = /* @__PURE__ */ ${shape};\n`;
}

export function shapeImports(group: GroupFacts): string {
  const others = referencedPackages(group).map(
    (from) => `import * as ${camelCase(from)} from "@kubewright/${from}/shapes";\n`,
  );
  return `import * as s from "@kubewright/core-utils/shapes";\n${others.join("")}`;
}

/** A shape for each named type. */
export function emitShapes(group: GroupFacts): string {
  return [shapeImports(group), ...group.types.map((type) => `export ${shapeDeclaration(type, identifier)}`)].join("\n");
}
