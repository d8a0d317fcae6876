import { DecodedStruct, type Fields, isObject } from "../data.js";
import { UNKNOWN } from "../rules/unknowns.js";
import type { ListShape, MapShape, Shape, StructShape } from "../shape.js";
import { dropsNull, holdsFields, memberShape, wantedFor } from "./custom.js";
import { Decoder } from "./decode.js";
import { planOf } from "./plan.js";

/** Reads a custom resource. The server keeps one as JSON, so nulls and zeros stay, and wrong types are left to rules. */
export class CustomDecoder extends Decoder {
  protected override root(shape: StructShape, input: unknown): Fields {
    return this.customObject(shape, input, 0);
  }

  private custom(shape: Shape, value: unknown, holder: object, key: string | number, depth: number): unknown {
    if (value === UNKNOWN) this.unknowns().markUnknown(holder, key);
    if (value === UNKNOWN || value === null || value === undefined) return null;
    // An object's metadata is read as strictly in a custom resource as anywhere else.
    if (shape.type === "struct" && !shape.custom) return this.struct(shape, value, depth);
    if (shape.type === "list" && Array.isArray(value)) return this.customList(shape, value, depth);
    if ((shape.type === "struct" || shape.type === "map") && isObject(value))
      return this.customObject(shape, value, depth);
    const copy = this.json(value, depth);
    const isOpen = shape.type === "json" || (shape.type === "struct" && shape.custom === "open");
    // To the server, the fields in a value of the wrong type are unknown fields.
    return isOpen || !this.isStrict || !holdsFields(copy) ? copy : this.wrong(wantedFor(shape), value, depth);
  }

  private customList(shape: ListShape, input: unknown[], depth: number): unknown[] {
    const copy: unknown[] = [];
    for (let index = 0; index < input.length; index++) {
      this.path[depth] = index;
      copy.push(this.custom(shape.items, input[index], copy, index, depth + 1));
      if (this.run.partial && shape.keys) this.checkListKeys(shape, input[index], depth + 1);
    }
    return copy;
  }

  private customObject(shape: StructShape | MapShape, input: unknown, depth: number): Fields {
    const copy = new DecodedStruct();
    const source = this.open(input, depth);
    for (const key in source) {
      const value = source[key];
      if (value === undefined) continue;
      this.path[depth] = key;
      const member = memberShape(shape, key);
      if (!member) {
        this.reportUnknown(shape as StructShape, source as Fields, key, depth);
        continue;
      }
      if (value === null && dropsNull(member)) this.sawNull = true;
      const isMetadata = member.type === "struct" && !member.custom;
      const decoded = this.custom(member, isMetadata ? (value ?? {}) : value, copy, key, depth + 1);
      if (value !== UNKNOWN) copy[key] = decoded;
    }
    if (shape.type === "map" || this.run.partial) return copy;
    for (const [name, field] of planOf(shape).alwaysThere) copy[name] ??= this.zero(field.shape, depth + 1);
    return copy;
  }
}
