import type { Fields } from "@kubewright/core-utils/rules";
import type { ObjectMeta } from "@kubewright/meta-v1";

/** An object as the server has it. One that is stored is never changed. */
export interface ApiObject extends Fields {
  apiVersion: string;
  kind: string;
  metadata: ObjectMeta;
}

/** A copy with other metadata. A field that is `undefined` is left out of any JSON. */
export function withMetadata<T extends { metadata?: ObjectMeta }>(object: T, changes: Partial<ObjectMeta>): T {
  return { ...object, metadata: { ...object.metadata, ...changes } };
}

export function withoutFinalizer(object: ApiObject, finalizer: string): ApiObject {
  return withMetadata(object, { finalizers: object.metadata.finalizers?.filter((other) => other !== finalizer) });
}

export function isTerminating({ metadata }: ApiObject): boolean {
  return metadata.deletionTimestamp !== undefined;
}
