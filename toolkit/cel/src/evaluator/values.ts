/** CEL values at run time. Those that the evaluator has no type for travel inside an empty map. */
import { type CelInput, type CelValue, celList, celMap, isCelList, isCelMap } from "@bufbuild/cel";
import { create } from "@bufbuild/protobuf";
import { reflect } from "@bufbuild/protobuf/reflect";
import { DurationSchema, TimestampSchema } from "@bufbuild/protobuf/wkt";
import type { CIDR, IP } from "@kubewright/core-utils";
import type { UrlParts } from "@kubewright/core-utils/shared";
import type { Instant } from "../formats/time.js";

export type Value = CelValue;

/** A function's code. A method's receiver is its first argument. */
export type Implementation = (...args: Value[]) => Value | undefined;
export type Library = Readonly<Record<string, Implementation>>;

/** An object in the resource under test. Its fields are read only when a rule asks for them. */
export interface SchemaObject {
  field(celName: string): Value | undefined;
  /** Every field, also those that rules cannot name. */
  entries(): ReadonlyMap<string, Value>;
  /** Whether this object can equal one that lacks the field, given that both have as many fields. */
  needsNoCounterpart(property: string): boolean;
}

interface Carried {
  object: SchemaObject;
  /** What `Object.spec{…}` or `JSONPatch{…}` builds in a mutating policy. */
  initialiser: { readonly typeName: string; readonly fields: ReadonlyMap<Value, Value> };
  optional: Value | undefined;
  URL: UrlParts;
  IP: IP;
  CIDR: CIDR;
  Quantity: { readonly nanos: bigint; readonly isWhole: boolean };
  Semver: string;
  Format: (text: string) => string | undefined;
}

type Cargo = { [Type in keyof Carried]: { readonly type: Type; readonly content: Carried[Type] } }[keyof Carried];

/** What identifies an item of a list of type `set` or `map`. */
export type ItemIdentity = (item: Value) => string;

const CARGO = Symbol("cargo");
const ITEMS = Symbol("items");
const IDENTITY = Symbol("identity");
const NO_ENTRIES = new Map<string, CelInput>();

interface Marks {
  [CARGO]?: Cargo;
  [ITEMS]?: Value[];
  [IDENTITY]?: ItemIdentity;
}

function marksOf(value: Value | undefined): Marks | undefined {
  return typeof value === "object" && value !== null ? (value as Marks) : undefined;
}

/** An error in the sense of CEL, such as a missing key. The server refuses the object when a rule ends in one. */
export class EvaluationError extends Error {}

/** The expression needs what only a real cluster knows, which the message names. As with an error, `|| true` gets past it. */
export class UnknownInput extends EvaluationError {}

export function fail(message: string): never {
  throw new EvaluationError(message);
}

export function wrongType(): never {
  fail("a value does not have the type that the function or operator takes");
}

export function carry<Type extends keyof Carried>(type: Type, content: Carried[Type]): Value {
  const carrier = celMap(NO_ENTRIES);
  (carrier as Marks)[CARGO] = { type, content } as Cargo;
  return carrier;
}

export function cargoOf(value: Value | undefined): Cargo | undefined {
  return marksOf(value)?.[CARGO];
}

export function unload<Type extends keyof Carried>(type: Type, value: Value | undefined): Carried[Type] {
  const cargo = cargoOf(value);
  return cargo?.type === type ? (cargo.content as Carried[Type]) : wrongType();
}

export const optional = (content?: Value): Value => carry("optional", content);

/** The list shares `items`, so that a loop can add to it. */
export function listOf(items: Value[], identity?: ItemIdentity): Value {
  const list = celList(items);
  (list as Marks)[ITEMS] = items;
  (list as Marks)[IDENTITY] = identity;
  return list;
}

export function itemsOf(value: Value | undefined): Value[] {
  return marksOf(value)?.[ITEMS] ?? (isCelList(value) ? [...value] : wrongType());
}

export function identityOf(list: Value): ItemIdentity | undefined {
  return marksOf(list)?.[IDENTITY];
}

export function mapOf(entries: Iterable<readonly [Value, Value]>): Value {
  return celMap(new Map(entries as Iterable<[string, Value]>));
}

/** The entries of a map or an object; undefined for other values. */
export function entriesOf(value: Value | undefined): ReadonlyMap<Value, Value> | undefined {
  const cargo = cargoOf(value);
  if (cargo?.type === "initialiser") return cargo.content.fields;
  if (cargo) return cargo.type === "object" ? cargo.content.entries() : undefined;
  return isCelMap(value) ? (value as ReadonlyMap<Value, Value>) : undefined;
}

export function textOf(value: Value | undefined): string {
  return typeof value === "string" ? value : wrongType();
}

export function integerOf(value: Value | undefined): bigint {
  return typeof value === "bigint" ? value : wrongType();
}

export function duration(nanoseconds: bigint): Value {
  const second = 1_000_000_000n;
  return reflect(
    DurationSchema,
    create(DurationSchema, { seconds: nanoseconds / second, nanos: Number(nanoseconds % second) }),
  );
}

export function timestamp(instant: Instant): Value {
  return reflect(TimestampSchema, create(TimestampSchema, instant));
}
