import { ConfigError } from "../errors.js";

export interface ClientCertificate {
  readonly cert: string;
  readonly key: string;
}

/** What proves who we are on one request. */
export interface Credential {
  readonly authorization?: string | undefined;
  readonly certificate?: ClientCertificate | undefined;
  /** In milliseconds since the epoch. */
  readonly expiresAt: number;
}

/** The Authorization header for a token. Checked here because an HTTP library's own complaint may quote it. */
export function bearer(token: string, source: string): string {
  const trimmed = token.trim();
  if (!/^[\x20-\x7e]+$/.test(trimmed)) {
    throw new ConfigError(`The token from ${source} is empty or holds characters that HTTP cannot carry.`);
  }
  return `Bearer ${trimmed}`;
}

export function sameCredential(a: Credential, b: Credential): boolean {
  return a.authorization === b.authorization && a.certificate?.cert === b.certificate?.cert;
}
