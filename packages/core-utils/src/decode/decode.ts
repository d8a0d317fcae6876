import { DecodedMap, DecodedStruct, type Fields, isEmpty, isObject } from "../data.js";
import { type FeatureGates, gatesOfRun } from "../feature-gates/state.js";
import { formatQuantity, parseQuantity } from "../formats/quantity.js";
import { normalizeTime } from "../formats/time.js";
import { limits, type Severity } from "../issue.js";
import { inRange } from "../release.js";
import type { Run } from "../rules/run.js";
import { UNKNOWN, Unknowns } from "../rules/unknowns.js";
import {
  type EitherShape,
  type Field,
  json,
  type ListShape,
  type ScalarShape,
  type Shape,
  type StructShape,
} from "../shape.js";
import { planOf } from "./plan.js";
import * as problems from "./problems.js";
import { readScalar, type SimpleType, wantedScalars, zeroScalars } from "./scalars.js";

export interface DecodeOptions {
  /** Top-level fields whose values no message may show. */
  readonly secretFields?: readonly string[] | undefined;
  /** Spell equal quantities and times alike, so that two decoded objects can be compared. */
  readonly comparable?: boolean;
  /** Keep integers past 2^53 as bigint. Rules get them as the nearest number. */
  readonly exact?: boolean;
  /** Drop unknown fields with a warning. */
  readonly lenient?: boolean;
  /** Says which of the fields whose feature gate is off are kept all the same, by the gate's name. */
  readonly keepsGated?: ((gate: string) => boolean) | undefined;
}

class TooDeep extends Error {}

/**
 * Reads input as the server's strict decoder does, into a copy that defaults and rules can work on. In the copy, a
 * zero that the server takes for an absent field is absent, and a struct that the server always has is present.
 */
export class Decoder {
  /** True once the input is known to hold a null that stands for an absent or empty value. */
  sawNull = false;
  readonly gates: FeatureGates | undefined;
  protected isStrict: boolean;
  protected readonly run: Run;
  private readonly options: DecodeOptions;
  protected readonly path: (string | number)[] = [];

  constructor(run: Run, options: DecodeOptions) {
    this.run = run;
    this.gates = gatesOfRun(run);
    this.options = options;
    this.isStrict = !options.lenient;
  }

  decode(shape: StructShape, input: unknown): Fields {
    try {
      return this.root(shape, input);
    } catch (error) {
      if (!(error instanceof TooDeep)) throw error;
      this.report(1, () => problems.tooDeep);
      return new DecodedStruct();
    }
  }

  protected root(shape: StructShape, input: unknown): Fields {
    return this.struct(shape, input, 0);
  }

  private value(shape: Shape, value: unknown, depth: number): unknown {
    switch (shape.type) {
      case "string":
        return typeof value === "string" ? value : this.wrong("a string", value, depth);
      case "struct":
        return this.struct(shape, value, depth);
      case "list":
        return this.list(shape, value, depth);
      case "map":
        return this.map(shape.values, value, depth);
      case "either":
        return this.either(shape, value, depth);
      default:
        return this.scalar(shape, value, depth);
    }
  }

  /** The server reads these with a parser of their own, which drops what it does not know. */
  private either({ object, other }: EitherShape, value: unknown, depth: number): unknown {
    if (other.type === "list" && typeof value !== "object") {
      this.report(depth, () => problems.dropped(problems.wrongValue("an object", value, false)), "warning");
      return [];
    }
    const { isStrict } = this;
    this.isStrict = false;
    const decoded = this.value(isObject(value) ? object : other, value, depth);
    this.isStrict = isStrict;
    return decoded;
  }

  private scalar({ type }: ScalarShape, value: unknown, depth: number): unknown {
    if (type === "json") return this.json(value, depth);
    return this.readScalar(type, value) ?? this.wrong(wantedScalars[type], value, depth, type !== "bytes");
  }

  readScalar(type: SimpleType, value: unknown): unknown {
    const read = readScalar(type, value);
    if (this.options.exact && type === "int64" && read !== undefined) return value;
    if (!this.options.comparable || typeof read !== "string") return read;
    if (type === "bytes") return read.replace(/[\r\n]/g, "");
    if (type === "quantity") return formatQuantity({ nanos: parseQuantity(read).nanos, format: "decimal" });
    return type === "time" || type === "microTime" ? normalizeTime(read, type) : read;
  }

  protected json(value: unknown, depth: number): unknown {
    if (Array.isArray(value)) return this.list({ type: "list", items: json }, value, depth);
    if (isObject(value)) return this.map(json, value, depth);
    const type = typeof value;
    const isJson = type === "string" || type === "boolean" || type === "bigint" || Number.isFinite(value);
    return isJson ? value : this.wrong("JSON data", value, depth);
  }

  protected struct(shape: StructShape, input: unknown, depth: number): Fields {
    const { run, path } = this;
    const plan = planOf(shape);
    const copy = new DecodedStruct();
    const source = this.open(input, depth);
    for (const name in source) {
      const value = source[name];
      if (value === undefined) continue;
      path[depth] = name;
      const step = plan.fields.get(name);
      if (!step || (step.dependsOnRelease && !inRange(run.release, step.field))) {
        this.reportUnknown(shape, source, name, depth);
      } else if (value === null) {
        this.sawNull = true;
      } else if (value === UNKNOWN) {
        this.unknowns().markUnknown(copy, name);
      } else {
        const decoded = this.value(step.shape, value, depth + 1);
        if (decoded === step.unset) {
          if (run.partial && step.field.required) this.unknowns().markBlank(copy, name);
        } else if (step.dependsOnRelease && this.drops(step.field)) {
          const { gate } = step.field;
          if (gate) this.report(depth + 1, () => problems.droppedField(gate, run.release), "warning");
        } else if (!run.partial || typeof decoded !== "object" || !isEmpty(decoded)) {
          copy[name] = decoded;
        }
      }
    }
    if (run.partial) return copy;
    for (const [name, field] of plan.alwaysThere) {
      if (copy[name] === undefined && inRange(run.release, field)) copy[name] = this.zero(field.shape, depth + 1);
    }
    return copy;
  }

  private drops(field: Field): boolean {
    const isOff = problems.isGatedOff(field, this.run.release, this.gates);
    return isOff && !this.options.keepsGated?.(field.gate?.name ?? "");
  }

  /** In a kind that holds secrets, a stray key may be a piece of one, so it is named only if it is near a real field. */
  protected reportUnknown(shape: StructShape, source: Fields, name: string, depth: number): void {
    const { release } = this.run;
    const isHidden = !!this.options.secretFields?.length && !problems.resemblesField(name, shape);
    const problem = () =>
      isHidden
        ? problems.hiddenField(Object.keys(source).indexOf(name) + 1, shape, release)
        : problems.unknownField(name, shape, release);
    const pathLength = isHidden ? depth : depth + 1;
    if (this.isStrict) this.report(pathLength, problem);
    else this.report(pathLength, () => problems.dropped(problem()), "warning");
  }

  private list(shape: ListShape, input: unknown, depth: number): unknown[] | undefined {
    if (!Array.isArray(input)) return this.wrong("a list", input, depth);
    if (depth >= limits.nesting) throw new TooDeep();
    const copy: unknown[] = [];
    for (let index = 0; index < input.length; index++) {
      copy.push(this.member(shape.items, input[index], copy, index, depth));
      if (this.run.partial && shape.keys) this.checkListKeys(shape, input[index], depth + 1);
    }
    return copy;
  }

  private map(values: Shape, input: unknown, depth: number): Fields {
    const copy = new DecodedMap();
    const source = this.open(input, depth);
    for (const key in source) {
      const value = source[key];
      if (value !== undefined) copy[key] = this.member(values, value, copy, key, depth);
    }
    return copy;
  }

  private member(shape: Shape, value: unknown, holder: object, key: string | number, depth: number): unknown {
    this.path[depth] = key;
    if (value === UNKNOWN) this.unknowns().markUnknown(holder, key);
    else if (value !== null && value !== undefined) return this.value(shape, value, depth + 1);
    else if (shape.type !== "json") this.sawNull = true;
    return this.zero(shape, depth + 1);
  }

  protected zero(shape: Shape, depth: number): unknown {
    if (shape.type === "struct") return this.struct(shape, {}, depth);
    if (shape.type === "either") return this.zero(shape.object, depth);
    if (shape.type === "map") return new DecodedMap();
    return shape.type === "list" ? [] : (zeroScalars[shape.type] ?? null);
  }

  protected checkListKeys({ items, keys = [] }: ListShape, item: unknown, depth: number): void {
    if (items.type !== "struct" || !isObject(item)) return;
    for (const key of keys) {
      if ((item[key] ?? null) !== null || !items.fields().get(key)?.required) continue;
      this.path[depth] = key;
      this.report(depth + 1, () => problems.missingListKey);
    }
  }

  /** The fields that `JSON.stringify` would send, or none after reporting that `input` is no object. */
  protected open(input: unknown, depth: number): Fields | undefined {
    if (depth >= limits.nesting) throw new TooDeep();
    if (isObject(input) && input.constructor === Object) return input;
    if (Object.prototype.toString.call(input) === "[object Object]") return { ...(input as Fields) };
    return this.wrong("an object", input, depth, false);
  }

  protected unknowns(): Unknowns {
    this.run.gaps ??= new Unknowns(this.run);
    return this.run.gaps;
  }

  protected wrong(wanted: string, value: unknown, depth: number, showable = true): undefined {
    const isSecret = this.run.hideValues || this.options.secretFields?.includes(String(this.path[0]));
    this.report(depth, () => problems.wrongValue(wanted, value, showable && !isSecret));
  }

  protected report(depth: number, problem: () => problems.Problem, severity: Severity = "error"): void {
    this.run.add(severity, () => {
      const path = this.path.slice(0, depth);
      return { field: problems.fieldOf(path), ...problem(), path };
    });
  }
}
