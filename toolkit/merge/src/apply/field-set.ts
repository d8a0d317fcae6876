/** Sets of fields, kept in the form that `managedFields` has. An empty set is `undefined`. */
import { isObject } from "@kubewright/core-utils/rules";
import { canonicalJson } from "../json.js";

/**
 * A tree of fields: `f:name` is a field, `k:{"port":80}` a list item by its keys, and `v:"x"` a member of a set.
 * A node is itself in the set if it has no children, or has `.` among them.
 */
export interface FieldSet {
  readonly [step: string]: FieldSet;
}

export type Children = Record<string, FieldSet>;
type MaybeSet = FieldSet | undefined;

export const LEAF: FieldSet = /* @__PURE__ */ Object.freeze({});

export function hasChildren(set: FieldSet): boolean {
  for (const step in set) if (step !== ".") return true;
  return false;
}

/** Whether the node itself is in the set, and not only something below it. */
export function isMember(set: MaybeSet): boolean {
  return set !== undefined && (set["."] !== undefined || !hasChildren(set));
}

export function nodeOf(itself: boolean, children: Children | undefined): MaybeSet {
  if (!children) return itself ? LEAF : undefined;
  return itself ? { ".": LEAF, ...children } : children;
}

export function withChild(children: Children | undefined, step: string, child: MaybeSet): Children | undefined {
  if (!child) return children;
  const all = children ?? {};
  all[step] = child;
  return all;
}

function mapChildren(set: FieldSet, change: (child: FieldSet, step: string) => MaybeSet): Children | undefined {
  let children: Children | undefined;
  for (const step in set) if (step !== ".") children = withChild(children, step, change(set[step] as FieldSet, step));
  return children;
}

export function union(a: MaybeSet, b: MaybeSet): MaybeSet {
  if (!a || !b) return a ?? b;
  let children = mapChildren(a, (child, step) => union(child, b[step]));
  for (const step in b) if (step !== "." && !a[step]) children = withChild(children, step, b[step]);
  return nodeOf(isMember(a) || isMember(b), children);
}

export function intersection(a: MaybeSet, b: MaybeSet): MaybeSet {
  if (!a || !b) return undefined;
  const children = mapChildren(a, (child, step) => intersection(child, b[step]));
  return nodeOf(isMember(a) && isMember(b), children);
}

export function difference(a: MaybeSet, b: MaybeSet): MaybeSet {
  if (!a || !b) return a;
  const children = mapChildren(a, (child, step) => difference(child, b[step]));
  return nodeOf(isMember(a) && !isMember(b), children);
}

/** The set without the field at `path` and all that is below it. */
export function withoutPath(set: MaybeSet, [name, ...rest]: readonly string[]): MaybeSet {
  if (!set || name === undefined) return undefined;
  const target = `f:${name}`;
  if (!set[target]) return set;
  const children = mapChildren(set, (child, step) => (step === target ? withoutPath(child, rest) : child));
  return nodeOf(isMember(set), children);
}

export function withPath(set: MaybeSet, path: readonly string[], isIn = true): MaybeSet {
  const alone = path.reduceRight((below: FieldSet, name) => ({ [`f:${name}`]: below }), LEAF);
  return isIn ? union(set, alone) : difference(set, alone);
}

export function hasPath(set: MaybeSet, path: readonly string[]): boolean {
  return isMember(path.reduce((above, name) => above?.[`f:${name}`], set));
}

/** Reads a set that anyone may have written. Throws a `SyntaxError` if it is none. */
export function readFieldSet(value: unknown): FieldSet {
  if (!isObject(value)) throw new SyntaxError("a set of fields must be an object");
  const set: Children = {};
  for (const step in value) {
    if (step !== "." && step[1] !== ":") throw new SyntaxError("a step must start with f:, k: or v:");
    const isJson = (step[0] === "k" || step[0] === "v") && !/\d{16}/.test(step);
    set[isJson ? step.slice(0, 2) + canonicalJson(JSON.parse(step.slice(2))) : step] = readFieldSet(value[step]);
  }
  return set;
}

function spell(step: string): string {
  const text = step.slice(2);
  if (step[0] === "f") return `.${text}`;
  if (step[0] === "i") return `[${text}]`;
  const value = JSON.parse(text);
  if (step[0] === "v") return `[=${JSON.stringify(value)}]`;
  const keys = Object.entries(value).map(([name, key]) => `${name}=${JSON.stringify(key)}`);
  return `[${keys.join(",")}]`;
}

/** As the server spells a field in a conflict: `.spec.containers[name="app"].image`. */
export function spelledPath(steps: readonly string[]): string {
  return steps.map(spell).join("");
}

/** Each member as the server spells it in a conflict. */
export function spelledFields(set: FieldSet, above = ""): string[] {
  const below = Object.entries(set).flatMap(([step, child]) =>
    step === "." ? [] : spelledFields(child, above + spell(step)),
  );
  return isMember(set) ? [above, ...below] : below;
}
