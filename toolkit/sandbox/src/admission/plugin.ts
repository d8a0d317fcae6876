import { describeIssue, formatPath, type IssueReason, type Path, type Severity } from "@kubewright/core-utils";
import { isGateOnIn } from "@kubewright/core-utils/rules";
import type { ApiObject } from "../object.js";
import type { Server } from "../server.js";
import { describeFaults, type Missing, refusal, type StatusError, type WriteIssue } from "../status.js";
import type { Write } from "../writes/write.js";

export interface AdmissionRequest {
  readonly server: Server;
  readonly write: Write;
  readonly operation: "CREATE" | "UPDATE" | "DELETE";
  /** Absent in a delete. Only the mutating phase may change it, and a generated name comes after that. */
  readonly object?: ApiObject;
  readonly oldObject?: ApiObject;
}

/** A step refuses by throwing, and may `warn`. */
export type AdmissionStep = (request: AdmissionRequest) => void | Promise<void>;

export interface AdmissionPlugin {
  /** As kube-apiserver's flags spell it. */
  readonly name: string;
  /** Runs after defaults and field ownership, and before validation. */
  readonly mutate?: AdmissionStep;
  /** Whether it has changed the object so that every plugin must mutate it once more. */
  readonly wantsSecondPass?: (request: AdmissionRequest) => boolean;
  /** Runs on the object as it will be stored, once it is known to be valid. */
  readonly validate?: AdmissionStep;
}

/** One thing that a plugin objects to. */
export interface Finding {
  /** The field of the written object that causes it; empty for the object as a whole. */
  readonly path: Path;
  /** The server's name for that field, where a Status has a cause for it and spells it otherwise. */
  readonly field?: string | undefined;
  /** What would be right. It follows the field's name. */
  readonly message: string;
  /** By default `FieldValueNotFound` if something is missing, and otherwise `FieldValueForbidden`. */
  readonly reason?: IssueReason | undefined;
  readonly missing?: Missing | undefined;
}

/** `code` is `admission/` and the plugin's name in kebab case. */
export function issuesOf(code: string, findings: readonly Finding[], severity: Severity = "error"): WriteIssue[] {
  return findings.map(({ path, field = formatPath(path), message, missing, reason }) => ({
    severity,
    code,
    field,
    reason: reason ?? (missing ? "FieldValueNotFound" : "FieldValueForbidden"),
    message,
    path,
    ...(missing && { missing }),
  }));
}

/** The 403 with which most plugins refuse. */
export function forbidden(request: AdmissionRequest, code: string, findings: readonly Finding[]): StatusError {
  const { write, object } = request;
  const issues = issuesOf(code, findings);
  const name = object?.metadata.name ?? object?.metadata.generateName ?? write.name;
  return refusal(403, write.resource, name, `is forbidden: ${describeFaults(issues)}`).because(issues);
}

/** Refuses with a 403, unless nothing was found. */
export function forbidIfAny(request: AdmissionRequest, code: string, findings: readonly Finding[]): void {
  if (findings.length > 0) throw forbidden(request, code, findings);
}

/** Tells the writer, and lets the write go on. */
export function warn({ write }: AdmissionRequest, code: string, findings: readonly Finding[]): void {
  for (const issue of issuesOf(code, findings, "warning")) {
    write.warnings.push(describeIssue(issue));
    write.issues?.push(issue);
  }
}

/** A warning that a server would not send, such as one for its audit log. Only a caller in this process gets it. */
export function note({ write }: AdmissionRequest, code: string, findings: readonly Finding[]): void {
  write.issues?.push(...issuesOf(code, findings, "warning"));
}

/** The object, if the request writes one of this resource itself, and not a subresource. */
export function written<T>({ write, object }: AdmissionRequest, key: string): T | undefined {
  return write.resource.key === key && !write.subresource ? (object as T) : undefined;
}

/** The same, if the request creates it. */
export function created<T>(request: AdmissionRequest, key: string): T | undefined {
  return request.operation === "CREATE" ? written<T>(request, key) : undefined;
}

/** Whether a feature gate is on in this server. */
export function hasGate({ release, kindOptions }: Server, gate: string): boolean {
  return isGateOnIn(release, kindOptions.featureGates, gate);
}
