import * as s from "@kubewright/core-utils/shapes";
import type { TypeFacts, TypeRef } from "@kubewright/emit";
import { ObjectMeta } from "@kubewright/meta-v1/shapes";
import { pascalCase, typesOf } from "./facts.js";
import { TypeNames } from "./type-names.js";

/** A kind's shape, made at run time: what generated code holds as source. */
export function shapeOf(version: Parameters<typeof typesOf>[0]): s.StructShape {
  const names = new TypeNames();
  const name = names.claim(pascalCase(version.kind));
  const structs = new Map(
    typesOf(version, name, (wanted) => names.claim(wanted)).map((type) => [type.name, toStruct(type)]),
  );

  function toStruct({ name, custom = "closed", fields, atomic }: TypeFacts): s.StructShape {
    const struct = s.customStruct(name, custom, () =>
      fields.map(({ name, type, description: _, ...traits }) => [name, toShape(type), traits]),
    );
    return atomic ? s.atomic(struct) : struct;
  }

  function toShape(type: TypeRef): s.Shape {
    if (type.nullable) return s.nullable(toShape({ ...type, nullable: false }));
    if ("scalar" in type) return type.values ? s.enumeration(...type.values) : { type: type.scalar };
    if ("list" in type && type.set) return s.set(toShape(type.list));
    if ("list" in type) return s.list(toShape(type.list), ...(type.keys ?? []));
    if ("map" in type && type.atomic) return s.atomic(s.map(toShape(type.map)));
    if ("map" in type) return s.map(toShape(type.map));
    if ("either" in type) return s.either(toShape(type.either[0]), toShape(type.either[1]));
    return type.from ? ObjectMeta : (structs.get(type.ref) as s.StructShape);
  }

  return structs.get(name) as s.StructShape;
}
