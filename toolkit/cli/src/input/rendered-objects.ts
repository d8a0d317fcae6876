/** The input of the cluster commands under `--render` and `-k`. */
import { newestKubernetesVersion } from "@kubewright/catalog";
import { type Cluster, isClusterError } from "@kubewright/client";
import { parseRelease } from "@kubewright/core-utils";
import type { Manifest } from "@kubewright/manifests";
import type { Inputs, Origin, Source } from "@kubewright/sources";
import { CommandError } from "../exit.js";
import type { RunSettings } from "../settings/types.js";
import { escapeText } from "../terminal/escape.js";
import { printError } from "../terminal/output.js";
import { inputsFor } from "./open-inputs.js";
import { type InputObject, placeOf, readObjects } from "./read-objects.js";

export interface RenderFlags extends Pick<RunSettings, "render" | "values" | "releaseName" | "renderTimeout"> {
  readonly kustomize?: readonly string[];
  readonly allowRemote?: boolean;
}

type Read = Awaited<ReturnType<typeof readObjects>>;

/** Charts are rendered for the cluster that they go to, or for the newest release known if that is older. */
async function destinationOf(
  connect: () => Promise<Cluster>,
): Promise<Pick<RunSettings, "namespace" | "kubernetesVersion">> {
  let cluster: Cluster | undefined;
  try {
    cluster = await connect();
    const minors = [await cluster.kubernetesVersion(), newestKubernetesVersion].map(
      (one) => parseRelease(one) ?? Infinity,
    );
    return { namespace: cluster.namespace, kubernetesVersion: `1.${Math.min(...minors)}` };
  } catch (error) {
    throw isClusterError(error) ? new CommandError(error.message) : error;
  } finally {
    cluster?.close();
  }
}

/** Messages name one file for each object, so a field that a patch has set is placed at the object's start. */
function placedAt({ object, document }: Manifest, origin: Origin): InputObject {
  const { file, span } = origin.start;
  const locate: Manifest["locate"] = (path, part = "value") => {
    const location = origin.locate(path, part);
    return location.file === file ? location.span : span;
  };
  return {
    file,
    manifest: { object, warnings: [], document: { ...document, line: span.line, column: span.column }, locate },
  };
}

async function collect(all: Inputs, isWanted: (source: Source) => boolean, { objects, faults }: Read): Promise<void> {
  const wanted = new Set(all.sources.filter((source) => source.root?.declaredIn === undefined && isWanted(source)));
  for (const { name, root } of all.sources) {
    if (root?.declaredIn !== undefined && !root.parent)
      printError(`${escapeText(name)}: what it declares is left to its controller`);
  }
  for await (const { source, inputs, failure } of all.read()) {
    if (!wanted.has(source)) continue;
    if (failure !== undefined) throw new CommandError(`${source.name}: ${failure}`);
    for (const { role, entry, origin: originOf, isBase, isEncrypted } of inputs) {
      const origin = source.root && (await originOf?.());
      const file = origin?.start.file ?? source.name;
      if (isBase || (role !== "object" && !isEncrypted)) continue;
      if (entry.error) faults.push(`${placeOf(file, origin?.start.span ?? entry.error)}: ${entry.error.message}`);
      else objects.push({ ...(origin ? placedAt(entry, origin) : { file, manifest: entry }), root: source.root?.name });
    }
  }
}

/** Flux and Argo CD apply what their objects declare, with namespaces and variables of their own, so that is not sent. */
export async function renderedObjects(
  paths: readonly string[],
  flags: RenderFlags & Pick<RunSettings, "ignore">,
  isWanted: (source: Source) => boolean,
  connect: () => Promise<Cluster>,
): Promise<Read> {
  const { render, kustomize, allowRemote, ignore } = flags;
  if (paths.length === 0 && !kustomize) return readObjects(paths, ignore);
  const settings = { ...flags, ...(render && (await destinationOf(connect))) };
  const open = (some: readonly string[], only?: readonly string[]) =>
    inputsFor(some, { ...settings, at: () => settings }, { allowRemote, skipTests: true, only });

  const read: Read =
    paths.length > 0 && !render ? await readObjects(paths, ignore, isWanted) : { objects: [], faults: [] };
  if (render) await collect(await open(paths), isWanted, read);
  if (kustomize) await collect(await open([], kustomize), isWanted, read);
  if (read.objects.length + read.faults.length > 0) return read;
  throw new CommandError(`no objects in ${[...paths, ...(kustomize ?? [])].join(", ")}`);
}
