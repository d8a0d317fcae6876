export type { Live } from "@kubewright/core-utils";
export { type Diff, diffObjects, type FieldChange } from "./calls/diff.js";
export type { WatchEvent } from "./calls/watch.js";
export type { Cluster, Scale } from "./cluster.js";
export { connect } from "./connect.js";
export {
  AlreadyExistsError,
  ClusterError,
  ConfigError,
  ConflictError,
  ConnectionError,
  type FieldConflict,
  ForbiddenError,
  InvalidError,
  isAlreadyExists,
  isClusterError,
  isConfigError,
  isConflict,
  isConnectionError,
  isForbidden,
  isInvalid,
  isNotFound,
  isTimeout,
  isUnauthorized,
  isWaitFailed,
  NotFoundError,
  TimeoutError,
  UnauthorizedError,
  WaitFailedError,
} from "./errors.js";
export type * from "./options.js";
export type { JsonPatchOperation, MergePatch, PatchRequest, StrategicPatch } from "./patch-request.js";
export { readinessOf } from "./readiness/readiness-of.js";
export type { Readiness } from "./readiness/state.js";
export type { LiveOf, ObjectOf, Resource, StoredObject, UntypedObject } from "./resource.js";
