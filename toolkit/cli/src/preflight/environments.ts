/** Sorts the documents of a run by the cluster that they go into. */
import { dirname, relative, sep } from "node:path";
import { type Member, type Part, separate } from "@kubewright/preflight/shared";
import type { Input, Root, Source } from "@kubewright/sources";
import type { Settings } from "../settings/types.js";
import { serverOf } from "../validate/checkers.js";

export interface Read {
  readonly source: Source;
  readonly input: Input;
  /** For a rendered object, where it was written. */
  readonly result?: { readonly file: string; readonly line?: number | undefined };
}

/** A document in one of the places that it is deployed to. */
export interface Placed<T extends Read> extends Member {
  readonly read: T;
  readonly source: Source;
  readonly order: number;
}

export interface Environment<T extends Read> {
  /** What sets it apart from the others. */
  readonly names: readonly string[];
  /** The steps of all of its paths. */
  readonly steps: ReadonlySet<string>;
  /** In the order in which they were read. There is at least one. */
  readonly members: readonly Placed<T>[];
}

interface PlacedPart<T extends Read> extends Part {
  readonly members: Placed<T>[];
}

/** One root is rendered for all that have its output. Gives each of them, with each chain of parents that leads to it. */
function chainsOf(root: Root, below: readonly Root[] = []): Root[] {
  if (below.includes(root)) return [];
  return [root, ...(root.twins ?? [])].flatMap((one) =>
    one.parent ? chainsOf(one.parent, [...below, root]).map((parent) => ({ ...one, parent })) : one,
  );
}

function destinationOf(root: Root | undefined): string | undefined {
  return root && (root.destination ?? destinationOf(root.parent));
}

function pathOf({ name, isFile, root }: Pick<Source, "name" | "isFile" | "root">): string[] {
  if (root?.parent) return pathOf({ name, root: root.parent });
  const path = root ? (root.declaredIn ?? root.path) : isFile ? dirname(name) : name;
  const steps = relative(".", path).split(sep).filter(Boolean);
  return root?.declaredIn ? [...steps, root.name] : steps;
}

/** Sources that differ in any of this do not go into one cluster. */
function clusterOf(source: Source, settings: Settings): string {
  const own = settings.at(source);
  const { existing, complete = false, podSecurity, nodePortRange } = own;
  return JSON.stringify([destinationOf(source.root), serverOf(own), existing, complete, podSecurity, nodePortRange]);
}

function partsByCluster<T extends Read>(reads: readonly T[], settings: Settings): PlacedPart<T>[][] {
  const clusters = new Map<string, Map<string, PlacedPart<T>>>();
  function placesOf(given: Source, { isBase }: Input) {
    const sources = given.root ? chainsOf(given.root).map((root) => ({ ...given, root })) : [given];
    const places = sources.map((source) => {
      const cluster = clusterOf(source, settings);
      // Kustomize takes a base by its name, so its folder may hold alternatives to it.
      const path = isBase ? [...pathOf(source), source.name] : pathOf(source);
      const parts = clusters.get(cluster) ?? new Map<string, PlacedPart<T>>();
      const part = parts.get(path.join("/")) ?? { path, members: [] };
      clusters.set(cluster, parts.set(path.join("/"), part));
      return { source, part, namespace: source.root?.namespace || settings.at(source).namespace || "default" };
    });
    return places.filter(
      (place, at) => places.findIndex((one) => one.part === place.part && one.namespace === place.namespace) === at,
    );
  }
  let current: { source: Source; places: ReturnType<typeof placesOf> } | undefined;
  for (const [order, read] of reads.entries()) {
    const { input, result } = read;
    if (input.role !== "object" || !input.object) continue;
    if (current?.source !== read.source) current = { source: read.source, places: placesOf(read.source, input) };
    const origin = result?.line === undefined ? undefined : `${result.file}:${result.line}`;
    for (const { source, part, namespace } of current.places) {
      part.members.push({ read, source, order, object: input.object, namespace, origin });
    }
  }
  return [...clusters.values()].map((parts) => [...parts.values()]);
}

/** A document is in each environment that it is deployed to. One that is no object is in none. */
export function environmentsOf<T extends Read>(reads: readonly T[], settings: Settings): Environment<T>[] {
  const clusters = partsByCluster(reads, settings);
  return clusters.flatMap((all) => {
    const [{ path, members }] = all as [PlacedPart<T>];
    const end = path.findIndex((step, at) => all.some((other) => other.path[at] !== step));
    const folder = (end < 0 ? path : path.slice(0, end)).join("/") || ".";
    const cluster = clusters.length > 1 ? [destinationOf(members[0]?.source.root) ?? folder] : [];
    return separate(all).map(({ names, parts }) => ({
      names: [...cluster, ...names],
      steps: new Set(parts.flatMap((part) => part.path)),
      members: parts.flatMap((part) => part.members).sort((a, b) => a.order - b.order),
    }));
  });
}
