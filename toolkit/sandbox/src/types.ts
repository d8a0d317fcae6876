import type { Cluster } from "@kubewright/client";
import type { FeatureGates } from "@kubewright/core-utils";

export type PodSecurityLevel = "privileged" | "baseline" | "restricted";

export interface SandboxOptions {
  /** The release to behave as: `1.34`, `v1.34` or `1.34.0`. By default, the newest. */
  readonly kubernetesVersion?: string | undefined;
  /** The feature gates that the cluster sets otherwise than its release does, such as `{ HPAScaleToZero: true }`. */
  readonly featureGates?: FeatureGates | undefined;
  /** What the cluster holds at the start. Namespaces and CustomResourceDefinitions are created first. */
  readonly objects?: readonly object[] | undefined;
  /** Admission plugins to switch off, by the names that kube-apiserver gives them. */
  readonly disableAdmissionPlugins?: readonly string[] | undefined;
  /** The Pod Security level that is enforced in a namespace whose labels name none. By default, `privileged`. */
  readonly podSecurity?: PodSecurityLevel | undefined;
  /** Controllers to switch off, by the names that kube-controller-manager gives them. */
  readonly disableControllers?: readonly string[] | undefined;
  /** Who sends the requests, for policies that read `request.userInfo`. Without it, that is unknown. */
  readonly user?: User | undefined;
  /** Lets a write go on past what cannot be known offline, and is told of each such thing once. By default it gets 501. */
  readonly onUnknown?: ((unknown: Unknown) => void) | undefined;
  /** Decides generated names, uids, addresses and node ports. Sandboxes with one seed, or none, pick the same. */
  readonly seed?: string | number | undefined;
  /** Tells the time of each write. By default, the real time. */
  readonly clock?: (() => Date) | undefined;
}

/** As a server knows the sender of a request. */
export interface User {
  readonly username: string;
  readonly groups: readonly string[];
  readonly uid?: string | undefined;
  readonly extra?: Readonly<Record<string, readonly string[]>> | undefined;
}

/** What a real cluster would judge a write by, and a sandbox cannot: a webhook's answer, or who is asking. */
export interface Unknown {
  /** The kind and name of the policy or webhook configuration. */
  readonly kind: string;
  readonly name: string;
  /** A sentence that names it, and says what cannot be known. */
  readonly message: string;
}

export interface LoggedRequest {
  readonly method: string;
  /** With its query. */
  readonly path: string;
  readonly status: number;
}

export interface Failure {
  /** The HTTP status to answer with, from 400 to 599. */
  readonly status: number;
  /** Only requests with this method. */
  readonly method?: string | undefined;
  /** Only requests whose path and query contain this text, or match this pattern. */
  readonly path?: string | RegExp | undefined;
  /** How many requests fail. By default, one. */
  readonly times?: number | undefined;
  /** Sent as `Retry-After`. By default 1 with a 429, and none otherwise. */
  readonly retryAfterSeconds?: number | undefined;
}

export interface Listener {
  /** Such as `https://127.0.0.1:40123`. */
  readonly url: string;
  /** The text of a kubeconfig. Only its holder is served. */
  readonly kubeconfig: string;
}

export interface Sandbox {
  /** The base of the URLs that `fetch` takes. No network resolves it. */
  readonly url: string;
  /** The client, connected through `fetch`, in the namespace `default`. */
  readonly cluster: Cluster;
  /** Every request so far, oldest first. Empty it as you like. */
  readonly requests: LoggedRequest[];
  /** The REST API, with no socket and no credential. */
  fetch(input: string | URL | Request, init?: RequestInit): Promise<Response>;
  /** Serves the API over TLS on a free loopback port. Further calls give the same listener. */
  listen(): Promise<Listener>;
  /** Makes the next matching request fail, without doing anything. */
  failNext(failure: Failure): void;
  /** Ends every open watch, as a server that restarts does. */
  cutWatches(): void;
  /** Forgets past changes, so that a watch or a page from an earlier `resourceVersion` gets a 410. */
  compact(): void;
  /** Ends the watches and the listener. Later requests fail. */
  close(): Promise<void>;
}
