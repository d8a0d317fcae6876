import type { Fields } from "@kubewright/core-utils/rules";
import type { KustomizeGraph } from "../kustomize/graph.js";
import type { Written } from "../kustomize/kustomization.js";
import type { Root } from "../source.js";
import type { Output, RenderOptions, RootOptions } from "./options.js";

/** A root, and how to render it. */
export interface Job {
  readonly type: Root["type"];
  readonly path: string;
  /** The real paths that it will read. */
  readonly claims: readonly string[];
  /** Equal for jobs that give the same output. */
  readonly key: unknown;
  run(root: RootOptions): Promise<Output>;
}

/** An object that may ask for something to be rendered. */
export interface Declaration {
  /** As it will be applied. */
  readonly object: Fields;
  readonly written: Written;
  /** Whether a `${VAR}` in it is one that Flux will fill in. */
  readonly hasUnknownVariables: boolean;
  /** The folder that its paths may not leave. */
  readonly boundary: string;
  /** The one object of a kind and name that was rendered with it, or else is in the repository's files. */
  find(kind: string, name: string): Fields | undefined;
}

export interface Context {
  readonly graph: KustomizeGraph;
  readonly options: RenderOptions;
}

/** What a declaration asks for; text says why that cannot be done here. */
export type Plan = readonly (Job | string)[];
