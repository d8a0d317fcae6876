import type { Issue } from "@kubewright/core-utils";
import type { Status } from "@kubewright/meta-v1";

/** Shared by every copy of this package in a process, which a class is not. */
const BRAND = Symbol.for("@kubewright/client.ClusterError");

/** Any failure to reach a cluster or to have it do something. Tell them apart with `isNotFound` and its like. */
export class ClusterError extends Error {
  override readonly name: string = "ClusterError";
  /** The server's answer, if the failure came from the server. */
  readonly status: Status | undefined;
  /** Set when the failed call was a write that the server may have stored all the same. */
  declare readonly outcomeUnknown?: true;

  constructor(message: string, status?: Status) {
    super(message);
    this.status = status;
    Object.defineProperty(this, BRAND, { value: true });
  }
}

/** The kubeconfig, a file that it names, or its credential plugin cannot be used. */
export class ConfigError extends ClusterError {
  override readonly name = "ConfigError";
}

/** The server could not be reached, or the connection broke. */
export class ConnectionError extends ClusterError {
  override readonly name = "ConnectionError";
  /** Node's code for the failure, such as `ECONNREFUSED`. */
  readonly code: string | undefined;

  constructor(message: string, code: string | undefined) {
    super(message);
    this.code = code;
  }
}

/** A call or a wait ran out of time. */
export class TimeoutError extends ClusterError {
  override readonly name = "TimeoutError";
}

/** The server did not accept the credential. */
export class UnauthorizedError extends ClusterError {
  override readonly name = "UnauthorizedError";
}

/** RBAC or admission refused the call. */
export class ForbiddenError extends ClusterError {
  override readonly name = "ForbiddenError";
}

/** The object, its namespace or its kind is not on the server. */
export class NotFoundError extends ClusterError {
  override readonly name = "NotFoundError";
}

/** `create` found the name taken. */
export class AlreadyExistsError extends ClusterError {
  override readonly name = "AlreadyExistsError";
}

/** A field that an apply would change and that another manager owns. */
export interface FieldConflict {
  /** As the server spells it: `.spec.replicas`. */
  readonly field: string;
  readonly manager: string;
}

/** Another manager owns a field, or the object changed since it was read. */
export class ConflictError extends ClusterError {
  override readonly name = "ConflictError";
  /** Empty when a `resourceVersion` or `uid` did not match. */
  readonly conflicts: readonly FieldConflict[];

  constructor(message: string, conflicts: readonly FieldConflict[], status: Status) {
    super(message, status);
    this.conflicts = conflicts;
  }
}

/** The object was refused: offline, before it was sent, or by the server, and then `status` is set. */
export class InvalidError extends ClusterError {
  override readonly name = "InvalidError";
  readonly issues: readonly Issue[];

  constructor(message: string, issues: readonly Issue[], status?: Status) {
    super(message, status);
    this.issues = issues;
  }
}

/** What `wait` waited for will not happen: the object failed or was deleted. */
export class WaitFailedError extends ClusterError {
  override readonly name = "WaitFailedError";
}

/** Whether the error is one of the client's, from any installed copy of it. */
export function isClusterError(error: unknown): error is ClusterError {
  return typeof error === "object" && error !== null && BRAND in error;
}

type Guard<E> = (error: unknown) => error is E;

function named<E extends ClusterError>(name: E["name"]): Guard<E> {
  return (error): error is E => isClusterError(error) && error.name === name;
}

/** Whether the kubeconfig or its credentials could not be used. */
export const isConfigError: Guard<ConfigError> = named("ConfigError");
/** Whether the server could not be reached, or the connection broke. */
export const isConnectionError: Guard<ConnectionError> = named("ConnectionError");
/** Whether a call or a wait ran out of time. */
export const isTimeout: Guard<TimeoutError> = named("TimeoutError");
/** Whether the server did not accept the credential. */
export const isUnauthorized: Guard<UnauthorizedError> = named("UnauthorizedError");
/** Whether RBAC or admission refused the call. */
export const isForbidden: Guard<ForbiddenError> = named("ForbiddenError");
/** Whether the object, its namespace or its kind is not on the server. */
export const isNotFound: Guard<NotFoundError> = named("NotFoundError");
/** Whether `create` found the name taken. */
export const isAlreadyExists: Guard<AlreadyExistsError> = named("AlreadyExistsError");
/** Whether another manager owns a field, or the object changed since it was read. */
export const isConflict: Guard<ConflictError> = named("ConflictError");
/** Whether the object was refused, offline or by the server. */
export const isInvalid: Guard<InvalidError> = named("InvalidError");
/** Whether what `wait` waited for can no longer happen. */
export const isWaitFailed: Guard<WaitFailedError> = named("WaitFailedError");

/** Whether a write failed in a way that leaves open if it was stored. Any other failed write was not. */
export function isOutcomeUnknown(error: unknown): error is ClusterError & { readonly outcomeUnknown: true } {
  return isClusterError(error) && error.outcomeUnknown === true;
}

/** For a `catch`: turns "not found" into `undefined`, and throws all else. */
export function unlessNotFound(error: unknown): undefined {
  if (isNotFound(error)) return undefined;
  throw error;
}

/** Whether the object has changed since the `resourceVersion` or `uid` of a write was read. */
export function isStale(error: unknown): boolean {
  return isConflict(error) && error.conflicts.length === 0;
}

/** Whether the server no longer has the history that a watch or a continue token asked for. */
export function isExpired(error: unknown): error is ClusterError {
  return isClusterError(error) && error.status?.code === 410;
}

/** Node's code for a failure. `fetch` keeps it one level down. */
export function codeOf(error: unknown): string | undefined {
  const { code, cause } = (error ?? {}) as { code?: unknown; cause?: { code?: unknown } };
  return [code, cause?.code].find((candidate) => typeof candidate === "string");
}
