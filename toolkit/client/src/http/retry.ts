import { type ClusterError, isConnectionError, isNotFound } from "../errors.js";

const FIRST_DELAY_MS = 200;
const LONGEST_DELAY_MS = 10_000;

const DEFAULT_RETRIES = 5;

/** As many as client-go makes when the server asks for them. */
const DEFAULT_INVITED_RETRIES = 10;

/** While a definition comes or goes, discovery and the kind's own URL disagree for a moment. */
const STRAY_404_RETRIES = 3;

/** Failures that come before anything is sent. */
export const NEVER_SENT: ReadonlySet<string> = new Set(["ECONNREFUSED", "EAI_AGAIN", "UND_ERR_CONNECT_TIMEOUT"]);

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
 * How often a request that fails in this way may be sent again. Any request may be if the server never got it, or
 * asks for it with `Retry-After`; otherwise only one that is `repeatable`.
 */
export function retriesAllowed(error: ClusterError, repeatable: boolean, limit: number | undefined): number {
  if (invitedDelayMs(error) !== undefined) return limit ?? DEFAULT_INVITED_RETRIES;
  const usual = limit ?? DEFAULT_RETRIES;
  if (isConnectionError(error)) return (repeatable ? PASSING : NEVER_SENT).has(error.code ?? "") ? usual : 0;
  if (!repeatable) return 0;
  const { code, reason } = error.status ?? {};
  if (code === 404 && !isNotFound(error)) return Math.min(usual, STRAY_404_RETRIES);
  // A 500 without a reason is final: that is how the server reports a body that it cannot use.
  const passing = code === 500 ? Boolean(reason) : code === 502 || code === 503 || code === 504;
  return passing ? usual : 0;
}

/** What the server asked for. Else it doubles with each failure, with jitter so that clients spread out. */
export function retryDelayMs(failures: number, error?: ClusterError): number {
  const invited = error && invitedDelayMs(error);
  if (invited !== undefined) return Math.max(invited, FIRST_DELAY_MS);
  return Math.min(FIRST_DELAY_MS * 2 ** failures, LONGEST_DELAY_MS) * (0.5 + Math.random() / 2);
}

/** A 429 without `Retry-After` is a refusal, such as that of an eviction by a disruption budget. */
function invitedDelayMs({ status }: ClusterError): number | undefined {
  const { code = 0, details } = status ?? {};
  if (details?.retryAfterSeconds === undefined || (code !== 429 && code < 500)) return undefined;
  return details.retryAfterSeconds * 1000;
}

/** A Retry-After header, which holds seconds or a date, in seconds. */
export function parseRetryAfter(header: string | undefined): number | undefined {
  if (!header) return undefined;
  const seconds = /^\d+$/.test(header) ? Number(header) : Math.ceil((Date.parse(header) - Date.now()) / 1000);
  return Number.isNaN(seconds) ? undefined : Math.max(seconds, 0);
}
