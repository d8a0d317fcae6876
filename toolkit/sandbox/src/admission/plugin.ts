import type { ApiObject } from "../object.js";
import type { Server } from "../server.js";
import { refusal, type StatusError } from "../status.js";
import type { Write } from "../writes/write.js";

export interface AdmissionRequest {
  readonly server: Server;
  readonly write: Write;
  readonly operation: "CREATE" | "UPDATE" | "DELETE";
  /** Absent in a delete. Only the mutating phase may change it, and a generated name comes after that. */
  readonly object?: ApiObject;
  readonly oldObject?: ApiObject;
}

/** A step refuses by throwing, and warns through `write.warnings`. */
export type AdmissionStep = (request: AdmissionRequest) => void | Promise<void>;

export interface AdmissionPlugin {
  /** As kube-apiserver's flags spell it. */
  readonly name: string;
  /** Runs after defaults and field ownership, and before validation. */
  readonly mutate?: AdmissionStep;
  /** Runs on the object as it will be stored, once it is known to be valid. */
  readonly validate?: AdmissionStep;
}

export function forbidden({ write, object }: AdmissionRequest, why: string): StatusError {
  return refusal(403, write.resource, object?.metadata.name ?? write.name, `is forbidden: ${why}`);
}

/** The object, if the request writes one of this resource itself, and not a subresource. */
export function written<T>({ write, object }: AdmissionRequest, key: string): T | undefined {
  return write.resource.key === key && !write.subresource ? (object as T) : undefined;
}
