import { type Path, parseQuantity, type Quantity } from "@kubewright/core-utils";
import type { ScopedResourceSelectorRequirement } from "@kubewright/core-v1";
import { matchesSelector } from "@kubewright/meta-v1";
import type { Server } from "../../server.js";

/** An amount of something that a quota can limit, under the quota's name for it. */
export interface Charge {
  readonly name: string;
  readonly amount: Quantity;
  /** The field that causes most of it; empty for the object as a whole. */
  readonly path: Path;
}

export type Scope = ScopedResourceSelectorRequirement;

/** How quotas count one kind, beyond counting its objects. */
export interface Meter<T> {
  /** Whether this kind can be charged under a name. */
  measures(name: string, server: Server): boolean;
  charges(object: T, server: Server): Charge[];
  /** Without this, the kind lies in no scope. */
  isInScope?(object: T, scope: Scope): boolean;
}

export function charge(name: string, amount: Quantity | string | number, path: Path = []): Charge {
  return { name, amount: parseQuantity(amount), path };
}

/** Whether a scope's operator and values select one of the classes that an object names. */
export function selectsClass({ operator, values }: Scope, classes: readonly (string | undefined)[]): boolean {
  const selector = { matchExpressions: [{ key: "class", operator, values }] };
  const named = classes.flatMap((name) => (name ? { class: name } : []));
  return named.length === 0 ? matchesSelector(selector, {}) : named.some((one) => matchesSelector(selector, one));
}
