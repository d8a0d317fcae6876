/** Decoders compiled for the shapes that are read often. They take flawless input alone, and leave the rest to `Decoder`. */

import { compile, hotCalls, type Refer } from "../compile.js";
import { DecodedMap, DecodedStruct, type Fields } from "../data.js";
import type { FeatureGates } from "../feature-gates/state.js";
import { inRange } from "../release.js";
import type { Field, Shape, StructShape } from "../shape.js";
import { isGatedOff } from "./problems.js";
import { type SimpleType, unsetScalar } from "./scalars.js";

interface Notes {
  sawNull: boolean;
  readonly gates?: FeatureGates | undefined;
  readScalar(type: SimpleType, value: unknown): unknown;
}

/** Returns undefined where it cannot tell that all is well. */
type Read = (input: unknown, notes: Notes) => unknown;

const giveUp: Read = () => undefined;
const notPlain = 'typeof input !== "object" || input === null || input.constructor !== Object';

class Compiler {
  private readonly release: number;
  private readonly readers = new Map<Shape, Read>();

  constructor(release: number) {
    this.release = release;
  }

  readerOf(shape: Shape): Read {
    let reader = this.readers.get(shape);
    if (!reader) {
      // A shape that holds itself needs `Decoder`'s guard against cycles.
      this.readers.set(shape, giveUp);
      reader = compile<Read>((refer) => `(input, notes) => { ${this.body(shape, refer)} }`) ?? giveUp;
      this.readers.set(shape, reader);
    }
    return reader;
  }

  private body(shape: Shape, refer: Refer): string {
    if (shape.type === "struct") return this.struct(shape, refer);
    if (shape.type === "list") {
      return `if (!Array.isArray(input) || input.constructor !== Array) return; const copy = input.slice();
        for (let index = 0; index < input.length; index++) {
          const value = input[index], read = ${this.read(shape.items, refer)};
          if (read === undefined) return; copy[index] = read;
        } return copy;`;
    }
    if (shape.type !== "map") return "";
    return `if (${notPlain}) return; const copy = new ${refer(DecodedMap)}();
      for (const key in input) {
        const value = input[key], read = ${this.read(shape.values, refer)};
        if (read === undefined) return; copy[key] = read;
      } return copy;`;
  }

  /** An expression for the decoded form of `value`. */
  private read(shape: Shape, refer: Refer): string {
    const { type } = shape;
    if (type === "string" || type === "boolean") return `typeof value === "${type}" ? value : undefined`;
    if (type === "json" || type === "either") return "undefined";
    if (type === "struct" || type === "list" || type === "map") return `${refer(this.readerOf(shape))}(value, notes)`;
    if (type === "int32") return 'typeof value === "number" && (value | 0) === value ? value : undefined';
    return `notes.readScalar("${type}", value)`;
  }

  private struct(shape: StructShape, refer: Refer): string {
    if (shape.custom) return "";
    const fields = [...shape.fields()].filter(([, field]) => inRange(this.release, field));
    const store = (name: string, field: Field): string => {
      const unset = unsetScalar(field);
      const guard = unset === undefined ? "" : `if (read !== ${JSON.stringify(unset)})`;
      // The code is written for a release's default gates, and the caller may have turned this one off.
      const gated = field.gate ? "if (notes.gates) return;" : "";
      return `case ${JSON.stringify(name)}: ${gated} read = ${this.read(field.shape, refer)}; if (read === undefined) break;
        ${guard} copy[${JSON.stringify(name)}] = read; continue;`;
    };
    const fill = (name: string, field: Field): string =>
      `if ((copy[${JSON.stringify(name)}] ??= ${refer(this.readerOf(field.shape))}({}, notes)) === undefined) return;`;

    // A constructor of its own lets the engine size these objects apart from all others.
    function Copy(): void {}
    Copy.prototype = DecodedStruct.prototype;
    return `if (${notPlain}) return; const copy = new ${refer(Copy)}();
      for (const name in input) {
        const value = input[name]; let read;
        switch (name) {
          ${fields.flatMap(([name, field]) => (isGatedOff(field, this.release) ? [] : store(name, field))).join("\n")}
          default: return;
        }
        if (value === null) notes.sawNull = true; else if (value !== undefined) return;
      }
      ${fields.flatMap(([name, field]) => (field.zero && field.shape.type === "struct" ? fill(name, field) : [])).join("\n")}
      return copy;`;
  }
}

const compilers = /* @__PURE__ */ new Map<number, Compiler>();
const calls = /* @__PURE__ */ new WeakMap<StructShape, number>();

/** What `Decoder` would return for a whole object, if the shape is hot and the input has no problem and nothing unusual. */
export function decodeIfHot(shape: StructShape, input: unknown, release: number, notes: Notes): Fields | undefined {
  const count = calls.get(shape) ?? 0;
  if (count < hotCalls) {
    calls.set(shape, count + 1);
    return undefined;
  }
  let compiler = compilers.get(release);
  if (!compiler) {
    compiler = new Compiler(release);
    compilers.set(release, compiler);
  }
  return compiler.readerOf(shape)(input, notes) as Fields | undefined;
}
