import { basename } from "node:path";
import type { ManifestEntry } from "@kubewright/manifests";
import { isManifest, type Source } from "./source.js";

export const MODULE_FILE: RegExp = /\.[cm]?[jt]s$/i;

/** The objects that a TypeScript or JavaScript module exports. It runs once, when they are first asked for. */
export function moduleSource(path: string): Source {
  let loading: Promise<ManifestEntry[]> | undefined;
  const entries = () => {
    loading ??= import("./run-module.js").then(({ runModule }) => runModule(path));
    return loading;
  };
  return {
    name: path,
    relativePath: basename(path),
    isNamed: true,
    async *read() {
      yield await entries();
    },
    search: async () => (await entries()).filter(isManifest),
  };
}
