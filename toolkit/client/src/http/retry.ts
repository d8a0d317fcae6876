import { type ClusterError, isClusterError, isConnectionError } from "../errors.js";

const FIRST_DELAY_MS = 200;
const LONGEST_DELAY_MS = 10_000;

/** Failures that come before anything is sent. */
const NEVER_SENT = new Set(["ECONNREFUSED", "EAI_AGAIN", "UND_ERR_CONNECT_TIMEOUT"]);

/** Failures that may pass. A bad certificate or an unknown host will not. */
const PASSING = new Set([
  ...NEVER_SENT,
  "ECONNRESET",
  "ECONNABORTED",
  "EPIPE",
  "ETIMEDOUT",
  "EHOSTUNREACH",
  "ENETUNREACH",
  "UND_ERR_SOCKET",
]);

/**
 * Whether to send a request again. One that the server did not act on can always be; one that it may have acted on,
 * only if it is `repeatable`.
 */
export function shouldRetry(error: unknown, repeatable: boolean): error is ClusterError {
  if (isConnectionError(error)) return (repeatable ? PASSING : NEVER_SENT).has(error.code ?? "");
  if (!isClusterError(error)) return false;
  const { code, reason } = error.status ?? {};
  if (code === 429) return true;
  // A 500 without a reason is final: that is how the server reports a body that it cannot use.
  const passing = code === 500 ? Boolean(reason) : code === 502 || code === 503 || code === 504;
  return repeatable && passing;
}

/** Doubles with each failure, with jitter so that clients spread out, and is never less than the server asked. */
export function retryDelayMs(failures: number, error?: ClusterError): number {
  const backoff = Math.min(FIRST_DELAY_MS * 2 ** failures, LONGEST_DELAY_MS) * (0.5 + Math.random() / 2);
  return Math.max(backoff, retryAfterMs(error));
}

function retryAfterMs(error: ClusterError | undefined): number {
  return (error?.status?.details?.retryAfterSeconds ?? 0) * 1000;
}

/** A Retry-After header, which holds seconds or a date, in seconds. */
export function parseRetryAfter(header: string | undefined): number | undefined {
  if (!header) return undefined;
  const seconds = /^\d+$/.test(header) ? Number(header) : Math.ceil((Date.parse(header) - Date.now()) / 1000);
  return seconds > 0 ? seconds : undefined;
}
