import type { CheckerOptions, Verdict } from "@kubewright/check";
import type { PodSecurityLevel } from "@kubewright/sandbox";
import type { Unread } from "./links/deploy.js";

export interface PreflightOptions extends CheckerOptions {
  /** What the cluster holds: an earlier release's manifests, objects read from a server, or lists of either. */
  readonly existing?: readonly object[] | undefined;
  /** The cluster holds nothing else, so what is absent is an error. Otherwise it is a warning. */
  readonly complete?: boolean | undefined;
  /** What the cluster may hold although it is `complete`. */
  readonly unread?: readonly Unread[] | undefined;
  /** Where objects go that name none. By default, `default`. */
  readonly namespace?: string | undefined;
  /** The Pod Security level that is enforced in a namespace whose labels name none. By default, `privileged`. */
  readonly podSecurity?: PodSecurityLevel | undefined;
  /** The server's `--service-node-port-range`. By default, `30000-32767`. */
  readonly nodePortRange?: string | undefined;
  /** Who applies. By default, `kubewright`. */
  readonly fieldManager?: string | undefined;
  /** Takes the fields that other managers own, instead of reporting a conflict. */
  readonly force?: boolean | undefined;
  /** Managers whose place the applier takes, as in the client's `apply`. */
  readonly takeOver?: readonly string[] | false | undefined;
}

export interface PreflightReport {
  /** One for each object, in their order. An `invalid` one will not come up. */
  readonly results: readonly Verdict[];
  /** What a real cluster would take into account and this run could not, each said once. */
  readonly unchecked: readonly string[];
}
