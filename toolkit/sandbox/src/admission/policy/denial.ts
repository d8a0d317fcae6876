import { describeIssue } from "@kubewright/core-utils";
import { describeFaults, refusal, type StatusError, type WriteIssue } from "../../status.js";
import type { AdmissionRequest } from "../plugin.js";
import { nameOf } from "./request.js";

/** A policy's refusal. Its causes have neither a reason nor a field, and kubectl prints them in place of the message. */
export function denial(request: AdmissionRequest, code: number, reason: string, issues: WriteIssue[]): StatusError {
  const { write, object } = request;
  const name = nameOf(request) || object?.metadata.generateName;
  const causes = issues.map((issue) => ({ message: describeIssue(issue) }));
  return refusal(code, write.resource, name, `is forbidden: ${describeFaults(issues)}`, { reason, causes }).because(
    issues,
  );
}
