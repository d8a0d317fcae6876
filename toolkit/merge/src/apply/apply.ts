import { parseRelease, quote } from "@kubewright/core-utils";
import type { Fields } from "@kubewright/core-utils/rules";
import { type FieldConflict, failAt, MergeError } from "../errors.js";
import { isEqual } from "../json.js";
import { layoutOf, type MergeKind } from "../layout.js";
import { blankObject } from "./blank.js";
import { changesBetween } from "./changes.js";
import { difference, type FieldSet, intersection, spelledFields, union } from "./field-set.js";
import { fieldsOf } from "./fields-of.js";
import { checkFit } from "./fit.js";
import { appliedByClient, withLastApplied } from "./last-applied.js";
import {
  entryOf,
  heldByAny,
  isSameManager,
  losing,
  type ManagedFieldsEntry,
  type ManagerOptions,
  managedFieldsOf,
  ownable,
  readManagers,
  withManagers,
  withoutIgnored,
} from "./managers.js";
import { overlay } from "./overlay.js";
import { withoutReleased } from "./release-fields.js";
import { managersAfterUpdate } from "./update.js";

export interface ApplyOptions extends ManagerOptions {
  /** Takes the fields that other managers own, instead of failing with a conflict. */
  readonly force?: boolean | undefined;
  /** Refuses the fields that this release lacks. By default, those of any release are taken. */
  readonly kubernetesVersion?: string | undefined;
}

/**
 * What server-side apply makes of `live` and `applied`, with its new `managedFields`, before defaults and validation.
 * Leave `live` out for an object that does not exist yet. Throws a `MergeError`.
 *
 * @example
 * const first = serverSideApply(Deployment, undefined, web, { fieldManager: "ci" });
 * serverSideApply(Deployment, first, { spec: { replicas: 5 } }, { fieldManager: "autoscaler" }); // a conflict
 */
export function serverSideApply<T extends object = Record<string, unknown>>(
  kind: MergeKind,
  live: T | undefined,
  applied: object,
  options: ApplyOptions,
): T {
  if (Array.isArray(managedFieldsOf(applied))) {
    failAt("malformed", ["metadata", "managedFields"], "is kept by the server, and cannot be applied");
  }
  checkFit(kind.shape, applied, parseRelease(options.kubernetesVersion ?? ""));
  const layout = layoutOf(kind);
  const before = (live ? withManagers(live, []) : blankObject(kind.shape)) as Fields;
  const managers = live ? managersBeforeApply(kind, live, options) : [];

  const self = entryOf(kind, "Apply", options);
  const earlier = managers.find((entry) => isSameManager(entry, self));
  const others = managers.filter((entry) => entry !== earlier);
  const claimed = withoutIgnored(kind, fieldsOf(layout, applied), options);
  // The server's own metadata stays when a manager lets go of its last label.
  const held = union(union(claimed, heldByAny(others)), { "f:metadata": {} });
  const merged = withoutReleased(layout, overlay(layout, before, applied), earlier?.fieldsV1, held) as Fields;

  const changes = others.length > 0 ? changesBetween(layout, before, merged) : {};
  const written = withoutIgnored(kind, changes.written, options);
  const removed = withoutIgnored(kind, changes.removed, options);
  const isKubectl = options.fieldManager === "kubectl";
  if (!options.force) refuseConflicts(others, written, isKubectl ? appliedByClient(layout, before) : undefined);

  const time = isEqual(before, merged) ? earlier?.time : self.time;
  const { time: _, ...untimed } = self;
  const own = { ...(time ? { ...self, time } : untimed), fieldsV1: ownable(claimed) };
  const result = isKubectl ? withLastApplied(merged, applied as Fields) : merged;
  return withManagers(result, [own, ...others.map((entry) => losing(entry, { written, removed }))]) as T;
}

/** What an object has from before fields were tracked belongs to a manager that stands for that time. */
function managersBeforeApply(kind: MergeKind, live: object, options: ApplyOptions): readonly ManagedFieldsEntry[] {
  const managers = readManagers(live);
  if (managers.length > 0) return managers;
  return managersAfterUpdate(kind, undefined, live, [], { ...options, fieldManager: "before-first-apply" });
}

function refuseConflicts(others: readonly ManagedFieldsEntry[], written?: FieldSet, excused?: FieldSet): void {
  if (!difference(intersection(written, heldByAny(others)), excused)) return;
  const conflicts = others.flatMap(({ manager = "", operation, apiVersion, subresource, fieldsV1 }) => {
    const contested = difference(intersection(written, fieldsV1), excused);
    const fields = contested ? spelledFields(contested) : [];
    return fields.map((field): FieldConflict => ({ field, manager, operation, apiVersion, subresource }));
  });
  const list = conflicts.map(({ field, manager }) => `${field} (${quote(manager)})`).join(", ");
  throw new MergeError("conflict", `the apply conflicts with the managers of ${list}`, conflicts);
}
