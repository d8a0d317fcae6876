import { findInstalledKind } from "@kubewright/check";
import type { AnyKind } from "@kubewright/core-utils";
import type { ConnectOptions, KindLookup } from "./options.js";

/** Looks among the caller's kinds first, and then among the `@kubewright` packages that happen to be installed. */
export function kindFinder(kinds: ConnectOptions["kinds"] = []): KindLookup {
  const installed = new Map<string, Promise<AnyKind | undefined>>();
  return async (apiVersion, kind) => {
    const given =
      typeof kinds === "function"
        ? await kinds(apiVersion, kind)
        : kinds.find((candidate) => candidate?.apiVersion === apiVersion && candidate.kind === kind);
    if (given) return given;
    const key = `${apiVersion} ${kind}`;
    if (!installed.has(key)) installed.set(key, findInstalledKind(apiVersion, kind));
    return installed.get(key);
  };
}
