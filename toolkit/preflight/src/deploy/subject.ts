import type { CheckIssue, Verdict } from "@kubewright/check";
import { groupKindOf } from "@kubewright/client/shared";
import { type AnyKind, originOf, type Path, type TypeMeta } from "@kubewright/core-utils";
import { type Fields, isObject, valueAt } from "@kubewright/core-utils/rules";
import type { ApiObject, Rehearsal } from "@kubewright/sandbox/shared";
import { isError } from "../issues.js";
import { withoutUnknowns } from "./unknown-values.js";

/**
 * An object to deploy, with the checker's verdict on it alone. A `skipped` one is taken to be deployed unjudged, and a
 * `valid` one may have errors that the caller excuses.
 */
export interface Submission extends Verdict {
  readonly object: object;
  /** Where it goes if it names no namespace, in place of the deploy's. */
  readonly namespace?: string | undefined;
}

/** An input or an existing object, made ready for a cluster that stores its kind. */
export interface Subject extends TypeMeta {
  /** As it was given, with any `UNKNOWN` values. */
  readonly given: Fields;
  readonly definition: AnyKind;
  /** What is known of it, in its namespace. */
  readonly object: ApiObject;
  /** The values that are unknown, or are excused although they are wrong. */
  readonly unknowns: readonly Path[];
  readonly isPatch: boolean;
}

/** Stands for a namespace whose name is settled later. */
export const UNKNOWN_NAMESPACE = "not-known-yet";

/** What makes two objects the same one, whatever their versions. */
export function identityOf(object: TypeMeta & Pick<ApiObject, "metadata">): string {
  return `${groupKindOf(object)} ${object.metadata.namespace ?? ""}/${object.metadata.name}`;
}

/** Undefined unless the cluster stores such objects. `faults` are errors that do not keep it from being deployed. */
export async function subjectOf(
  cluster: Rehearsal,
  given: unknown,
  defaultNamespace: string,
  faults: readonly CheckIssue[] = [],
): Promise<Subject | undefined> {
  if (!isObject(given)) return undefined;
  const { apiVersion, kind } = given;
  if (typeof apiVersion !== "string" || typeof kind !== "string") return undefined;
  const definition = await cluster.kindOf({ apiVersion, kind });
  if (!definition) return undefined;

  const errors = faults.filter(isError);
  const unreadable = errors.flatMap(({ code, path }) => (code === "object/decode" ? [path] : []));
  const { known, paths } = withoutUnknowns(given, unreadable);
  const isOpen = (key: string) => typeof (valueAt(given, ["metadata", key]) ?? given.metadata) === "symbol";
  const metadata: Fields = { ...(isObject(known.metadata) && known.metadata) };
  const namespace = isOpen("namespace") ? UNKNOWN_NAMESPACE : String(metadata.namespace || defaultNamespace);
  metadata.namespace = definition.namespaced ? namespace : undefined;
  if (isOpen("name")) metadata.name = cluster.randomName("unknown-");
  return {
    apiVersion,
    kind,
    given,
    definition,
    object: { ...known, apiVersion, kind, metadata } as ApiObject,
    unknowns: [...paths, ...errors.map(({ path }) => path)],
    isPatch: originOf(given)?.patch ?? false,
  };
}
