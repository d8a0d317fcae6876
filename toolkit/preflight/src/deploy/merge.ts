/** What server-side apply makes of an input and the object that is there, and the checker's verdict on that. */
import type { Checker, CheckIssue } from "@kubewright/check";
import { DEFAULT_FIELD_MANAGER, handedOver, isClientSideApply, predecessorsIn } from "@kubewright/client/shared";
import { type Fields, isObject } from "@kubewright/core-utils/rules";
import { isMergeError, serverSideApply } from "@kubewright/merge";
import { applyOverManifest, likelyManifest } from "@kubewright/merge/shared";
import type { ManagedFieldsEntry } from "@kubewright/meta-v1";
import type { ApiObject } from "@kubewright/sandbox/shared";
import { isError } from "../issues.js";
import type { PreflightOptions } from "../types.js";
import { conflictIssue } from "./conflicts.js";
import type { Subject } from "./subject.js";

export interface Applier extends Pick<PreflightOptions, "fieldManager" | "force" | "takeOver"> {
  readonly checker: Checker;
}

export interface Merge {
  readonly merged: Fields;
  readonly issues: readonly CheckIssue[];
}

/** An input may have been saved from a cluster. The checker has said what to remove from it. */
export function asManifest<T extends Fields>({ status: _, ...object }: T): T {
  if (!isObject(object.metadata)) return object as Fields as T;
  const { uid, resourceVersion, managedFields, creationTimestamp, generation, ...metadata } = object.metadata;
  return { ...object, metadata } as Fields as T;
}

export function managedBy(object: Fields, managedFields: readonly ManagedFieldsEntry[] | undefined): ApiObject {
  return { ...object, metadata: { ...(object.metadata as Fields), managedFields } } as ApiObject;
}

/** With the owners of its fields known, the merge is the server's own. Undefined if the two do not fit the kind. */
async function mergeTracked(input: Subject, live: ApiObject, applier: Applier): Promise<Merge | undefined> {
  const { checker, fieldManager = DEFAULT_FIELD_MANAGER, force } = applier;
  const applied = asManifest(input.object);
  try {
    const merged = serverSideApply<Fields>(input.definition, live, applied, { fieldManager, force });
    const { issues } = await checker.check(applied, { operation: "apply", before: live, fieldManager });
    return { merged, issues };
  } catch (error) {
    if (!isMergeError(error)) throw error;
    const forced = error.code === "conflict" ? await mergeTracked(input, live, { ...applier, force: true }) : undefined;
    const conflicts = error.conflicts.map((conflict) => conflictIssue(applied, conflict));
    return forced && { ...forced, issues: [...conflicts, ...forced.issues] };
  }
}

/** As in the client, kubectl's client-side apply keeps its fields if the object would be invalid without them. */
async function mergeTakingOver(input: Subject, live: ApiObject, applier: Applier): Promise<Merge | undefined> {
  const { fieldManager = DEFAULT_FIELD_MANAGER, takeOver } = applier;
  const predecessors = predecessorsIn(live as never, { fieldManager, takeOver });
  if (predecessors.length === 0) return mergeTracked(input, live, applier);
  const managers = handedOver(live.metadata.managedFields ?? [], predecessors, fieldManager);
  const taken = await mergeTracked(input, managedBy(live, managers), applier);
  const isInvalid = taken?.issues.some((issue) => isError(issue) && issue.code !== "apply/conflict");
  if (!isInvalid || !predecessors.every(isClientSideApply)) return taken;
  const left = await mergeTracked(input, live, applier);
  return left?.issues.some(isError) ? taken : left;
}

/** `earlier` is what `stored` was made from, unless every cluster has it. A manifest is taken for the applier's own. */
export async function merge(
  input: Subject,
  stored: ApiObject,
  earlier: Subject | undefined,
  applier: Applier,
): Promise<Merge> {
  const { definition, isPatch } = input;
  const applied = asManifest(input.object);
  if (!earlier) return { merged: applyOverManifest(definition, stored, applied), issues: [] };
  const { uid, managedFields } = earlier.object.metadata;
  const isKnown = !isPatch && input.unknowns.length + earlier.unknowns.length === 0;
  if (isKnown && Array.isArray(managedFields) && managedFields.length > 0) {
    const exact = await mergeTakingOver(input, managedBy(stored, managedFields), applier);
    if (exact) return exact;
  }
  const options = { operation: "apply", before: earlier.given, partial: isPatch } as const;
  const { issues } = await applier.checker.check(asManifest(input.given), options);
  const withDefaults = (object: Fields) => definition.withDefaults(object, { dropUnknown: true });
  const owned = uid ? likelyManifest(earlier.object, applied, withDefaults) : earlier.object;
  return { merged: applyOverManifest(definition, stored, applied, isPatch ? undefined : asManifest(owned)), issues };
}
