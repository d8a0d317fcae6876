import { ConfigError } from "../errors.js";

/** Where a cluster is and who we are to it, whether that came from a kubeconfig or from a Pod's service account. */
export interface Connection {
  readonly server: URL;
  /** Absent without a kubeconfig. */
  readonly context?: string | undefined;
  readonly namespace: string;
  readonly certificateAuthority?: Buffer | undefined;
  readonly tlsServerName?: string | undefined;
  readonly skipTlsVerify?: boolean | undefined;
  readonly proxyUrl?: string | undefined;
  readonly disableCompression?: boolean | undefined;
  readonly user: User;
}

/** `subject` names where the address comes from, in an error. */
export function serverUrl(server: string | null | undefined, usesTls: boolean, subject: string): URL {
  const text = server?.includes("://") ? server : `${usesTls ? "https" : "http"}://${server ?? ""}`;
  if (!URL.canParse(text) || !/^https?:\/\//i.test(text)) {
    throw new ConfigError(`${subject} needs an http or https URL as its server.`);
  }
  // Built anew, so that a password in the URL cannot reach a message.
  const { origin, pathname } = new URL(text);
  return new URL(origin + pathname);
}

/** A URL's host name or address, without the brackets of IPv6. */
export function hostOf(url: URL): string {
  return url.hostname.replace(/^\[|\]$/g, "");
}

/** PEM text that is either given in place or kept in a file, where it may be renewed. */
export type Pem = { readonly data: Buffer } | { readonly file: string };

export interface User {
  readonly token?: string | undefined;
  readonly tokenFile?: string | undefined;
  readonly basic?: { readonly username: string; readonly password: string } | undefined;
  readonly certificate?: { readonly cert: Pem; readonly key: Pem } | undefined;
  readonly exec?: ExecPlugin | undefined;
  readonly impersonate?: Impersonation | undefined;
}

export interface Impersonation {
  readonly user: string;
  readonly uid?: string | undefined;
  readonly groups: readonly string[];
  readonly extra: Readonly<Record<string, readonly string[]>>;
}

export interface ExecPlugin {
  readonly apiVersion: string;
  readonly command: string;
  readonly args: readonly string[];
  readonly env: Readonly<Record<string, string>>;
  readonly installHint?: string | undefined;
  readonly interactiveMode: "Never" | "IfAvailable" | "Always";
  /** What the plugin is told about the cluster, if it asked. */
  readonly cluster?: object | undefined;
}
