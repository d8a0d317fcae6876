import type { ManifestEntry } from "@kubewright/manifests";
import type { Origin } from "../inputs/input.js";
import type { Root, Source } from "../source.js";

/** What may differ from one root to the next. */
export interface RootOptions {
  /** The release that charts are rendered for, such as `1.34`. */
  readonly kubernetesVersion?: string | undefined;
  /** What that release serves, for `.Capabilities.APIVersions`: `apps/v1`, `apps/v1/Deployment`. */
  readonly apiVersions?: (() => Promise<readonly string[]>) | undefined;
  /** Values files for a chart that stands by itself. Later ones win. */
  readonly values?: readonly string[] | undefined;
  /** The release of such a chart. By default, it has the name of the chart. */
  readonly releaseName?: string | undefined;
  /** The namespace of that release. */
  readonly namespace?: string | undefined;
}

export interface RenderOptions {
  readonly optionsFor?: ((root: Root) => RootOptions) | undefined;
  /** Folders that hold the charts of Helm repositories, each as a folder or as `NAME-VERSION.tgz`. */
  readonly charts?: readonly string[] | undefined;
  /** Lets Kustomize fetch remote bases, and Helm the schemas that a chart refers to. */
  readonly allowRemote?: boolean | undefined;
  /** Leaves out a chart's test hooks. */
  readonly skipTests?: boolean | undefined;
  /** Builds the kustomizations of these folders and nothing else, as `kubectl -k` does. */
  readonly only?: readonly string[] | undefined;
  /** How long one run of a program may take. By default, a minute. */
  readonly timeoutMs?: number | undefined;
  readonly onRendered?: ((root: Root) => void) | undefined;
}

/** A root that an object declares, and why it was left alone. */
export interface Unrendered {
  readonly name: string;
  readonly file: string;
  readonly reason: string;
}

/** What a program gave for one root. */
export interface Output {
  readonly entries: readonly ManifestEntry[];
  /** The real paths of the files and folders that it stands for. */
  readonly consumed: readonly string[];
  /** Whether a `${VAR}` in it is one that Flux will fill in. */
  readonly hasUnknownVariables: boolean;
  originOf(entry: ManifestEntry): Origin | undefined;
}

export interface Rendering {
  /** The files that no root has read, then the roots. */
  readonly sources: readonly Source[];
  readonly unrendered: readonly Unrendered[];
  outputOf(source: Source): Output | undefined;
}
