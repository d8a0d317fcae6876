import type { CallOptions, Cluster } from "@kubewright/client";

type Call = Exclude<keyof Cluster, "server" | "context" | "namespace" | "close">;

/** Which argument of each call is its options. With a kind and a name in place of an object, it is the third. */
const OPTIONS_AT: Readonly<Record<Call, number>> = {
  ...{ kubernetesVersion: 0, resources: 0, resource: 2, request: 1, validate: 1, diff: 1, diffAll: 1 },
  ...{ get: 1, find: 1, list: 1, listMetadata: 1, watch: 1, wait: 1, logs: 1, exec: 2, portForward: 2, getScale: 2 },
  ...{ create: 1, replace: 1, apply: 1, applyAll: 1, release: 1, patch: 3, scale: 3 },
  ...{ delete: 1, deleteAll: 1, deleteMatching: 1 },
};

const ANSWERS_WITH_WRITTEN: readonly string[] = ["replace", "apply", "release", "patch", "scale"] satisfies Call[];
const DOES_NOT_SHOW_WRITTEN: readonly string[] = [
  "applyAll",
  "delete",
  "deleteAll",
  "deleteMatching",
  "request",
] satisfies Call[];

export interface Binding {
  /** Asked for at each call. */
  signal(): AbortSignal;
  /** Told of each write: with the object that it gave, or with nothing where it failed or does not say. */
  onWrite(written?: unknown): void;
}

/** A view of the client in which each call has a signal, and each write is reported. */
export function boundCluster(cluster: Cluster, binding: Binding): Cluster {
  function call(name: Call, args: unknown[]): unknown {
    const at = OPTIONS_AT[name] === 1 && typeof args[1] === "string" ? 2 : OPTIONS_AT[name];
    const options = args[at] as CallOptions | undefined;
    const signal = options?.signal ? AbortSignal.any([options.signal, binding.signal()]) : binding.signal();
    args[at] = { ...options, signal };
    const result = Reflect.apply(cluster[name], cluster, args);
    if (DOES_NOT_SHOW_WRITTEN.includes(name)) return result.finally(() => binding.onWrite());
    if (!ANSWERS_WITH_WRITTEN.includes(name)) return result;
    return result.then(
      (written: unknown) => {
        binding.onWrite(written);
        return written;
      },
      (error: unknown) => {
        binding.onWrite();
        throw error;
      },
    );
  }

  return new Proxy(cluster, {
    get(_, name) {
      if (name === "close") return () => cluster.close();
      return Object.hasOwn(OPTIONS_AT, name)
        ? (...args: unknown[]) => call(name as Call, args)
        : Reflect.get(cluster, name);
    },
  });
}
