import { groupOf, quote } from "@kubewright/core-utils";
import type { Fields } from "@kubewright/core-utils/rules";
import type { LinkedInput } from "../deploy.js";
import { Cursor, holdsUnknown } from "./cursor.js";

/** A kind with its group, such as `Deployment.apps`, or `Secret` in the core group. */
export type GroupKind = string;

/** Names an object, whether or not it is there. */
export interface Target {
  readonly type: GroupKind;
  /** `""` if the kind has none. */
  readonly namespace: string;
  readonly name: string;
}

/** One object, or all of a kind. */
export interface Sought {
  readonly type: GroupKind;
  /** `""` if the kind has none; undefined for all. */
  readonly namespace: string | undefined;
  /** Undefined for all. */
  readonly name?: string | undefined;
}

/** An object that the cluster holds after the deploy. */
export interface Held {
  readonly type: GroupKind;
  /** `""` if the kind has none; undefined if it is not known. */
  readonly namespace: string | undefined;
  /** Undefined if it is generated, or not known. */
  readonly name: string | undefined;
  /** As it was given. Issues point into this. */
  readonly written: Cursor;
  /** What other objects find in it: with the fields of other managers, where those are known. */
  readonly whole: Cursor;
  readonly isInput: boolean;
  /** It was read from a cluster, so what it leads others to make is there too. */
  readonly isLive: boolean;
}

/** Joins a group, which may be empty, and a kind. */
export function groupKind(group: string, kind: string): GroupKind {
  return group ? `${kind}.${group}` : kind;
}

/** The kind without its group. */
export function kindOf(type: GroupKind): string {
  return type.split(".", 1)[0] ?? type;
}

/** The group without its kind; empty for the core group. */
export function groupIn(type: GroupKind): string {
  return type.slice(kindOf(type).length + 1);
}

/** What an object, or a reference to one, says in its `apiVersion` and `kind`. */
export function typeOf(object: Cursor): GroupKind | undefined {
  const [apiVersion, kind] = [object.at("apiVersion").text, object.at("kind").text];
  if (apiVersion === undefined || kind === undefined) return undefined;
  return groupKind(groupOf(apiVersion), kind);
}

/** Whether the kind comes from a CustomResourceDefinition, as far as its group tells. */
export function isCustom(type: GroupKind): boolean {
  return type.split(".").length > 2 && !type.endsWith(".k8s.io");
}

/** An input, which has `stored` if the sandbox took it, or an existing object. Undefined if it has no kind. */
export function heldOf({ object, namespace, stored }: LinkedInput, isInput: boolean): Held | undefined {
  const written = new Cursor(object);
  const type = typeOf(written);
  if (type === undefined) return undefined;
  let whole: Cursor | undefined;
  return {
    type,
    namespace: namespace && written.at("metadata", "namespace").textOr(namespace),
    name: written.at("metadata", "name").text,
    written,
    get whole() {
      whole ??= wholeOf(object, stored);
      return whole;
    },
    isInput,
    isLive: !isInput && written.at("metadata", "uid").isSet,
  };
}

/** What is stored has stand-ins for unknown values, and nothing may be concluded from those. */
function wholeOf(object: Fields, stored: Fields | undefined): Cursor {
  return new Cursor(stored && !holdsUnknown(object) ? stored : object);
}

/** Such as `Deployment "web"`. */
export function describe({ type, name }: Pick<Held, "type" | "name">): string {
  return name === undefined ? `a ${kindOf(type)}` : `${kindOf(type)} ${quote(name)}`;
}
