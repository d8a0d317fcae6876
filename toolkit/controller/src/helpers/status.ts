import { isDeepStrictEqual } from "node:util";
import type { Cluster, Resource, StoredObject } from "@kubewright/client";
import { type Condition, type ConditionInput, findCondition, setCondition } from "@kubewright/meta-v1";
import { writeToSameObject } from "./same-object.js";

/** A kind that was found by discovery does not say, and is taken to have one. */
export function hasStatusSubresource(kind: Resource & { readonly subresources?: readonly string[] }): boolean {
  return kind.subresources?.includes("status") ?? true;
}

/** `input` as it would stand among the conditions of `object`. */
export function conditionOf(object: StoredObject, input: ConditionInput): Condition {
  const { generation } = object.metadata;
  const present = (object.status as { conditions?: Condition[] } | undefined)?.conditions;
  const condition = { message: "", ...(generation !== undefined && { observedGeneration: generation }), ...input };
  return findCondition(setCondition(present, condition), input.type) as Condition;
}

/** Gives `object` with the status and the version that it has afterwards. Its generation stays the one that was seen. */
export async function applyStatus(
  cluster: Cluster,
  kind: Resource,
  object: StoredObject,
  { status, fieldManager }: { status: unknown; fieldManager: string },
): Promise<StoredObject> {
  if (!hasStatusSubresource(kind)) throw new TypeError(`${kind.kind} has no status subresource.`);
  if (isDeepStrictEqual(status, object.status)) return object;
  const written = await writeToSameObject(
    cluster,
    kind,
    object,
    ({ metadata: { name, namespace, resourceVersion } }) => {
      const body = {
        apiVersion: kind.apiVersion,
        kind: kind.kind,
        metadata: { name, namespace, resourceVersion },
        status,
      };
      return cluster.apply(body, { subresource: "status", fieldManager, force: true, validate: false });
    },
  );
  if (!written) return object;
  const { resourceVersion } = written.metadata;
  return { ...object, metadata: { ...object.metadata, resourceVersion }, status: written.status };
}
