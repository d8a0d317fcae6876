import { homedir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { parseManifests } from "@kubewright/manifests";
import { ConfigError } from "../errors.js";
import {
  type ClusterEntry,
  type ContextEntry,
  type KubeconfigFile,
  kubeconfigSchema,
  type UserEntry,
} from "./kubeconfig-schema.js";
import { readOptionalFile, readRequiredFile } from "./read-file.js";

/** An entry with the folder of its own file, which its relative paths start from. */
export interface Located<T> {
  readonly entry: T;
  readonly directory: string;
}

export interface Kubeconfig {
  /** Every path that was tried. */
  readonly files: readonly string[];
  currentContext: string | undefined;
  readonly clusters: Map<string, Located<ClusterEntry>>;
  readonly users: Map<string, Located<UserEntry>>;
  readonly contexts: Map<string, Located<ContextEntry>>;
}

/** Loads the named file, else those in `KUBECONFIG`, else `~/.kube/config`. The first file to set a name wins. */
export async function loadKubeconfig(namedFile: string | undefined): Promise<Kubeconfig> {
  const files = namedFile === undefined ? defaultFiles() : [namedFile];
  const read = namedFile === undefined ? readOptionalFile : readRequiredFile;
  const merged = emptyKubeconfig(files);
  for (const file of files) {
    const content = await read(file, "kubeconfig");
    if (content) merge(merged, parse(content, file), dirname(resolve(file)));
  }
  return merged;
}

/** A kubeconfig that is in no file. Its relative paths start at the working directory. */
export function kubeconfigFrom(text: string): Kubeconfig {
  return merge(emptyKubeconfig([]), parse(text, "text"), process.cwd());
}

function emptyKubeconfig(files: readonly string[]): Kubeconfig {
  return { files, currentContext: undefined, clusters: new Map(), users: new Map(), contexts: new Map() };
}

function merge(merged: Kubeconfig, config: KubeconfigFile, directory: string): Kubeconfig {
  const add = <T>(entries: Map<string, Located<T>>, name: string | null | undefined, entry: T) => {
    if (!entries.has(name ?? "")) entries.set(name ?? "", { entry, directory });
  };
  merged.currentContext ||= config["current-context"] || undefined;
  for (const { name, cluster } of config.clusters ?? []) add(merged.clusters, name, cluster ?? {});
  for (const { name, user } of config.users ?? []) add(merged.users, name, user ?? {});
  for (const { name, context } of config.contexts ?? []) add(merged.contexts, name, context ?? {});
  return merged;
}

function defaultFiles(): string[] {
  const listed = process.env.KUBECONFIG;
  return listed ? listed.split(delimiter).filter(Boolean) : [join(homedir(), ".kube", "config")];
}

function parse(content: Buffer | string, file: string): KubeconfigFile {
  const [document] = parseManifests(content);
  if (document?.error) {
    throw new ConfigError(
      `The kubeconfig ${file} cannot be read at line ${document.error.line}: ${document.error.message}`,
    );
  }
  const result = kubeconfigSchema.safeParse(document?.object ?? {});
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw new ConfigError(
    `The kubeconfig ${file} is malformed at ${issue?.path.join(".") || "the top"}: ${issue?.message}.`,
  );
}
