import type { AnyKind } from "@kubewright/core-utils";
import { codeOf } from "./errors.js";
import type { ConnectOptions, KindLookup } from "./options.js";

/** Looks among the caller's kinds first, and then among the `@kubewright` packages that happen to be installed. */
export function kindFinder(kinds: ConnectOptions["kinds"] = []): KindLookup {
  const installed = new Map<string, Promise<AnyKind | undefined>>();
  return async (apiVersion, kind) => {
    const given = typeof kinds === "function" ? await kinds(apiVersion, kind) : among(kinds, apiVersion, kind);
    if (given) return given;
    const key = `${apiVersion} ${kind}`;
    if (!installed.has(key)) installed.set(key, installedKind(apiVersion, kind));
    return installed.get(key);
  };
}

/** The first word of a built-in group, and the version: together they name its package. */
const BUILT_IN = /^(?:([a-z]+)(?:(?:\.[a-z]+)?\.k8s\.io)?\/)?(v\d+(?:(?:alpha|beta)\d+)?)$/;

async function installedKind(apiVersion: string, kind: string): Promise<AnyKind | undefined> {
  const match = BUILT_IN.exec(apiVersion);
  if (!match) return undefined;
  const group = await importIfInstalled<Record<string, AnyKind>>(`@kubewright/${match[1] ?? "core"}-${match[2]}`);
  const exported = group && among(Object.values(group), apiVersion, kind);
  if (exported) return exported;
  const catalog = await importIfInstalled<{ findKind: KindLookup }>("@kubewright/catalog");
  return catalog?.findKind(apiVersion, kind);
}

function among(kinds: readonly AnyKind[], apiVersion: string, kind: string): AnyKind | undefined {
  return kinds.find((candidate) => candidate?.apiVersion === apiVersion && candidate.kind === kind);
}

async function importIfInstalled<T>(name: string): Promise<T | undefined> {
  try {
    return await import(/* webpackIgnore: true */ /* @vite-ignore */ name);
  } catch (error) {
    if (codeOf(error)?.endsWith("MODULE_NOT_FOUND")) return undefined;
    throw error;
  }
}
