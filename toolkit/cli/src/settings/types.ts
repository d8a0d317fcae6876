import type { Source } from "@kubewright/sources";
import type { POD_SECURITY_LEVELS } from "../flags.js";

/** What may differ from one path to the next. Each is named as its flag. */
export interface PathSettings {
  readonly kubernetesVersion?: string | undefined;
  /** Each `Name=true` or `Name=false`, or several with commas. Of two for one gate, the later counts. */
  readonly featureGates?: readonly string[] | undefined;
  readonly namespace?: string | undefined;
  /** Kinds, each as `Kind`, `apiVersion/Kind` or `group/*`. */
  readonly skip?: readonly string[] | undefined;
  readonly reject?: readonly string[] | undefined;
  readonly placeholders?: boolean | undefined;
  readonly values?: readonly string[] | undefined;
  readonly releaseName?: string | undefined;
  readonly failOnSkipped?: boolean | undefined;
  readonly warningsAsErrors?: boolean | undefined;
  /** The rest are for `preflight` alone. */
  readonly existing?: readonly string[] | undefined;
  readonly complete?: boolean | undefined;
  readonly podSecurity?: (typeof POD_SECURITY_LEVELS)[number] | undefined;
  readonly nodePortRange?: string | undefined;
}

/** What both the flags and kubewright.yaml can say. */
export interface RunSettings extends PathSettings {
  readonly ignore?: readonly string[] | undefined;
  readonly manifestsOnly?: boolean | undefined;
  readonly crd?: readonly string[] | undefined;
  readonly schemaLocation?: readonly string[] | undefined;
  readonly render?: boolean | undefined;
  readonly charts?: readonly string[] | undefined;
  /** In milliseconds. */
  readonly renderTimeout?: number | undefined;
  readonly baseline?: string | undefined;
  readonly failOnEmpty?: boolean | undefined;
}

/** One entry of `silence`. A finding must match all that it gives. */
export interface SilenceRule {
  /** Such as `kubewright.yaml:12`. */
  readonly place: string;
  readonly code?: readonly string[] | undefined;
  readonly field?: readonly string[] | undefined;
  readonly kind?: readonly string[] | undefined;
  readonly name?: readonly string[] | undefined;
  readonly covers?: ((file: string) => boolean) | undefined;
}

/** A kubewright.yaml, with its paths made to start at the current folder. */
export interface SettingsFile {
  readonly general: RunSettings;
  readonly overrides: readonly { readonly covers: (path: string) => boolean; readonly settings: PathSettings }[];
  readonly silence: readonly SilenceRule[];
}

/** The flags and the file together. */
export interface Settings extends RunSettings {
  /** Where kubewright.yaml is, or else the current folder. The baseline and the lock file lie there. */
  readonly folder: string;
  readonly silence: readonly SilenceRule[];
  /** The URLs that only a file names, which the user has not vouched for. */
  readonly unasked: readonly string[];
  at(subject: Pick<Source, "name" | "root">): PathSettings;
}
