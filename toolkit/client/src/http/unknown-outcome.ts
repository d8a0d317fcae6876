import { type ClusterError, isConfigError, isConnectionError, isInvalid } from "../errors.js";
import { NEVER_SENT } from "./retry.js";

/** Failures of finding the host or of trusting its certificate. */
const BEFORE_SENDING = /^ENOTFOUND$|CERT|^UNABLE_TO_/;

/** The 500s with which the server turns a write down before storage: in merging it, or at a webhook. */
const TURNED_DOWN = /^failed to |failed calling webhook|admission webhook/;

/** What a proxy answers when it stops waiting. */
const GAVE_UP = new Set([408, 499]);

/** Whether the server may have stored a write that failed in this way. */
export function mayHaveBeenStored(error: ClusterError): boolean {
  if (isConfigError(error) || isInvalid(error)) return false;
  if (isConnectionError(error)) return !NEVER_SENT.has(error.code ?? "") && !BEFORE_SENDING.test(error.code ?? "");
  const { status } = error as ClusterError;
  // Time ran out, or the answer could not be read.
  if (!status) return true;
  const { code = 0, message = "" } = status;
  return code >= 500 ? !TURNED_DOWN.test(message) : GAVE_UP.has(code);
}

/** What a later try got says nothing about the one in doubt, so it is only the `cause`. */
export function withUnknownOutcome(doubt: ClusterError, last: ClusterError): ClusterError {
  const later = last !== doubt && { message: `${doubt.message}; a later try got: ${last.message}`, cause: last };
  return Object.assign(doubt, { outcomeUnknown: true }, later);
}
