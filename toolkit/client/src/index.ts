export type { Live } from "@kubewright/core-utils";
export type * from "./batch/options.js";
export { IncompleteError, isIncomplete } from "./batch/run.js";
export { applyStages } from "./batch/stages.js";
export { type Diff, diffObjects, type FieldChange } from "./calls/diff.js";
export type { RawRequest, RawResponse } from "./calls/raw-request.js";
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
  isOutcomeUnknown,
  isTimeout,
  isUnauthorized,
  isWaitFailed,
  NotFoundError,
  TimeoutError,
  UnauthorizedError,
  WaitFailedError,
} from "./errors.js";
export type { ParsedObject } from "./input.js";
export type * from "./options.js";
export type { JsonPatchOperation, MergePatch, PatchRequest, StrategicPatch } from "./patch-request.js";
export type { OutputStream } from "./pods/channels.js";
export type { ExecOptions, ExecResult } from "./pods/exec.js";
export type { LogOptions } from "./pods/logs.js";
export type { PortForward, PortForwardOptions } from "./pods/port-forward.js";
export { readinessOf } from "./readiness/readiness-of.js";
export type { Readiness } from "./readiness/state.js";
export type {
  LiveOf,
  ObjectOf,
  PartialObject,
  Resource,
  ServedResource,
  StoredObject,
  UntypedObject,
} from "./resource.js";
