import type { AnyKind } from "@kubewright/core-utils";
import { loadCatalog, loadGroup } from "../optional-peers.js";

/** The first word of a built-in group, and the version: together they name its package. */
const BUILT_IN = /^(?:([a-z]+)(?:(?:\.[a-z]+)?\.k8s\.io)?\/)?(v\d+(?:(?:alpha|beta)\d+)?)$/;

export function kindAmong(kinds: readonly AnyKind[], apiVersion: string, kind: string): AnyKind | undefined {
  return kinds.find((candidate) => candidate?.apiVersion === apiVersion && candidate.kind === kind);
}

/** A built-in kind, from `@kubewright/catalog` or else from its group's package; undefined if neither is installed. */
export async function findInstalledKind(apiVersion: string, kind: string): Promise<AnyKind | undefined> {
  const match = BUILT_IN.exec(apiVersion);
  if (!match) return undefined;
  const catalog = await loadCatalog();
  if (catalog) return catalog.findKind(apiVersion, kind);
  const group = await loadGroup(`${match[1] ?? "core"}-${match[2]}`);
  return group && kindAmong(Object.values(group), apiVersion, kind);
}
