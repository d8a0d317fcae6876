import type { Status } from "@kubewright/meta-v1";
import {
  AlreadyExistsError,
  ClusterError,
  ConflictError,
  type FieldConflict,
  ForbiddenError,
  InvalidError,
  NotFoundError,
  UnauthorizedError,
} from "../errors.js";
import { issuesOf } from "./issues-of.js";

/** The typed error for a failure that the server reported. `sent` is the request's body. */
export function errorOf(status: Status, sent?: unknown): ClusterError {
  const message = status.message || `The server answered ${status.code}.`;
  if (status.code === 401) return new UnauthorizedError(`The server refused the credential: ${message}`, status);
  if (status.code === 403) return new ForbiddenError(message, status);
  if (status.code === 404) return new NotFoundError(message, status);
  if (status.reason === "AlreadyExists") return new AlreadyExistsError(message, status);
  if (status.code === 409) return new ConflictError(message, conflictsOf(status), status);
  const issues = issuesOf(status, sent);
  return issues.length > 0 ? new InvalidError(message, issues, status) : new ClusterError(message, status);
}

export function conflictsOf(status: Status): FieldConflict[] {
  return (status.details?.causes ?? [])
    .filter(({ reason }) => reason === "FieldManagerConflict")
    .map(({ field = "", message = "" }) => ({
      field,
      // The manager is named nowhere but in the message, in quotes.
      manager: /"((?:[^"\\]|\\.)*)"/.exec(message)?.[1]?.replace(/\\(["\\])/g, "$1") ?? message,
    }));
}
