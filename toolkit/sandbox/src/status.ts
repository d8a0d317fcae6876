/** Refusals, as the Status objects that clients read. */
import type { CheckIssue } from "@kubewright/check";
import { describeIssue, type Issue, quote } from "@kubewright/core-utils";
import type { Resource } from "./resources/resource.js";

/** An object that a write needs and the cluster does not hold. */
export interface Missing {
  readonly apiVersion: string;
  readonly kind: string;
  /** Empty for a cluster-wide object. */
  readonly namespace: string;
  readonly name: string;
}

/** An issue of a written object, for callers in this process. Its path leads into that object. */
export interface WriteIssue extends CheckIssue {
  readonly missing?: Missing | undefined;
}

export interface Cause {
  readonly reason?: string;
  readonly message: string;
  readonly field?: string;
}

export interface Details {
  readonly name?: string | undefined;
  readonly group?: string | undefined;
  readonly kind?: string | undefined;
  readonly uid?: string | undefined;
  readonly causes?: readonly Cause[] | undefined;
  readonly retryAfterSeconds?: number | undefined;
}

const REASONS: Readonly<Record<number, string>> = {
  400: "BadRequest",
  401: "Unauthorized",
  403: "Forbidden",
  404: "NotFound",
  405: "MethodNotAllowed",
  406: "NotAcceptable",
  409: "Conflict",
  410: "Expired",
  413: "RequestEntityTooLarge",
  415: "UnsupportedMediaType",
  422: "Invalid",
  429: "TooManyRequests",
  500: "InternalError",
  501: "NotImplemented",
  503: "ServiceUnavailable",
  504: "Timeout",
};

export class StatusError extends Error {
  override readonly name = "StatusError";
  readonly code: number;
  readonly details: Details | undefined;
  readonly reason: string | undefined;
  /** One for each cause that admission found. A Status has no room for them. */
  issues: readonly WriteIssue[] = [];

  constructor(code: number, message: string, details?: Details, reason: string | undefined = REASONS[code]) {
    super(message);
    this.code = code;
    this.details = details;
    this.reason = reason || undefined;
  }

  because(issues: readonly WriteIssue[]): this {
    this.issues = issues;
    return this;
  }

  get status(): object {
    const { message, reason, details, code } = this;
    return { kind: "Status", apiVersion: "v1", metadata: {}, status: "Failure", message, reason, details, code };
  }
}

export function success(details?: Details, code?: number): object {
  return { kind: "Status", apiVersion: "v1", metadata: {}, status: "Success", details, code };
}

export function detailsOf({ group, kind }: Resource, name: string | undefined): Details {
  return { name, group: group || undefined, kind: kind.plural };
}

/** A refusal that is about one object. `problem` completes a sentence that starts with its resource and name. */
export function refusal(
  code: number,
  resource: Resource,
  name: string | undefined,
  problem: string,
  { reason, causes }: { reason?: string; causes?: readonly Cause[] } = {},
): StatusError {
  const { group, kind } = resource;
  const subject = `${kind.plural}${group ? `.${group}` : ""} ${quote(name ?? "")}`;
  return new StatusError(code, `${subject} ${problem}`, { ...detailsOf(resource, name), causes }, reason);
}

export function notFound(resource: Resource, name: string): StatusError {
  return refusal(404, resource, name, "not found");
}

export type Fault = Pick<Issue, "field" | "reason" | "message">;

export function invalid(subject: Pick<Details, "group" | "kind" | "name">, faults: readonly Fault[]): StatusError {
  const causes = faults.map(({ reason, message, field }) => ({ reason, message, field }));
  const named = subject.name === undefined ? subject.kind : `${subject.kind} ${quote(subject.name)}`;
  return new StatusError(422, `${named} is invalid: ${describeFaults(faults)}`, { ...subject, causes });
}

export function invalidObject(
  { group, kind }: Resource,
  name: string | undefined,
  faults: readonly Fault[],
): StatusError {
  return invalid({ name, group: group || undefined, kind: kind.kind }, faults);
}

export function invalidValue(field: string, message: string): Fault {
  return { field, reason: "FieldValueInvalid", message };
}

export function describeFaults(faults: readonly Fault[]): string {
  return faults.map((fault) => describeIssue(fault as Issue)).join("; ");
}

export function notModelled(what: string): StatusError {
  return new StatusError(501, `the sandbox does not model ${what}`);
}
