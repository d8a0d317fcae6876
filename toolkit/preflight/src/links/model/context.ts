import type { CheckIssue } from "@kubewright/check";
import { formatPath, type IssueReason, nearest, quote, type Severity } from "@kubewright/core-utils";
import type { Deploy } from "../deploy.js";
import { isBuiltIn } from "./built-in.js";
import type { Cursor } from "./cursor.js";
import { describe, type Held, kindOf, type Target } from "./held.js";
import { Inventory } from "./inventory.js";
import { customMakersOf, whoGivesEveryNamespace } from "./makers.js";
import { Pods } from "./pods.js";
import { Products } from "./products.js";

/** An input whose namespace is known. */
export type Subject = Held & { readonly namespace: string };

/** One sort of link. It prepares for a deploy once, and is then given each input in turn. */
export type Link = (context: Context) => (subject: Subject) => Iterable<CheckIssue>;

/** An issue at a place in an input. */
export function issueAt(
  { path }: Cursor,
  severity: Severity,
  code: string,
  message: string,
  reason: IssueReason = "FieldValueNotFound",
): CheckIssue {
  return { severity, code, field: formatPath(path), reason, message, path };
}

/** An error, or a warning that says why it is none. */
export function errorUnless(
  excuse: string | undefined,
  place: Cursor,
  code: string,
  message: string,
  reason?: IssueReason,
): CheckIssue {
  return issueAt(place, excuse ? "warning" : "error", code, excuse ? `${message} (${excuse})` : message, reason);
}

/** What all sorts of link know of a deploy. */
export class Context {
  readonly deploy: Deploy;
  readonly inventory: Inventory;
  readonly pods: Pods;
  readonly products: Products;
  /** How many more candidates may be weighed for suggestions, so that many faults do not take quadratic time. */
  #effort: number;

  constructor(deploy: Deploy) {
    this.deploy = deploy;
    this.inventory = new Inventory(deploy);
    this.pods = new Pods(this.inventory);
    this.products = new Products(this.inventory);
    this.#effort = 10_000 + 10 * this.inventory.all.length;
  }

  /** The object, `absent`, or `unseen` if it is or may be there, but cannot be looked into. */
  seek(target: Target): Held | "absent" | "unseen" {
    const held = this.inventory.find(target);
    if (held) return held;
    const isUnseen = isBuiltIn(target) || this.products.of(target).length > 0 || this.inventory.mayHide(target);
    return isUnseen ? "unseen" : "absent";
  }

  /** Why a ConfigMap or a Secret may yet be made or filled, if a kind that does so was not read. */
  unreadMaker({ type, namespace }: Target): string | undefined {
    const makers = this.inventory.unreadAmong(customMakersOf(type), namespace).map(kindOf);
    return makers[0] && `${makers[0]} objects were not read, and one may make it`;
  }

  /** The candidates to find a suggestion among: all of them, or none once the effort is spent. */
  afford<T>(candidates: readonly T[]): readonly T[] {
    if (candidates.length > Math.max(this.#effort, 10)) return [];
    this.#effort -= candidates.length;
    return candidates;
  }

  /** The end of a message that offers the nearest of `names`; empty if none is near. */
  offer(name: string, names: readonly string[]): string {
    const guess = nearest(name, this.afford(names));
    return guess === undefined ? "" : `; did you mean ${quote(guess)}?`;
  }

  /** The name that may have been meant, among the objects of the target's kind and namespace. */
  nearestTo(target: Target): string | undefined {
    const names = this.afford(this.inventory.beside(target)).map(({ name = "" }) => name);
    return nearest(target.name, names) ?? names.find((name) => isDecorated(name, target.name));
  }

  /** Says that an object is not there, and what may have been meant. */
  absence(target: Target): string {
    const where = target.namespace ? `namespace ${quote(target.namespace)}` : "the cluster";
    const fact = this.deploy.complete
      ? `there is no ${describe(target)} in ${where}`
      : `${describe(target)} is not among these objects, so ${where} must have it already`;
    const elsewhere = this.inventory.namesakes(target)[0]?.namespace;
    const guess = this.nearestTo(target);
    if (guess !== undefined) return `${fact}; did you mean ${quote(guess)}?`;
    return elsewhere ? `${fact}; there is one in namespace ${quote(elsewhere)}` : fact;
  }

  /** The issue of an absent object without which a Pod cannot start. */
  unmetNeed(place: Cursor, target: Target, excuse: string | undefined): CheckIssue {
    const [code, message] = ["links/missing-object", this.absence(target)];
    if (!this.deploy.complete) return issueAt(place, "warning", code, message);
    const suspect = this.products.suspect(target);
    const maker = suspect
      ? `it may be made at run time: see ${describe(suspect)}`
      : (whoGivesEveryNamespace(target) ?? this.unreadMaker(target));
    return errorUnless(excuse ?? maker, place, code, message);
  }

  /** The warning about an object that something leads to, if it is absent. */
  missingTarget(place: Cursor, target: Target): CheckIssue[] {
    if (this.seek(target) !== "absent") return [];
    return [this.remarkOn(place, target, "links/missing-target")];
  }

  /** The warning about an absent object that something can do without. */
  remarkOn(place: Cursor, target: Target, code: string): CheckIssue {
    const maker = this.unreadMaker(target);
    return issueAt(place, "warning", code, this.absence(target) + (maker ? ` (${maker})` : ""));
  }
}

/** Helm and Kustomize put a release's name before a name, or a hash after it. */
function isDecorated(name: string, stem: string): boolean {
  return (
    name.endsWith(`-${stem}`) || (name.startsWith(`${stem}-`) && /^[a-z\d]{10}$/.test(name.slice(stem.length + 1)))
  );
}
