import { connect } from "@kubewright/client";
import { Failures } from "./http/failures.js";
import { fetchFrom, SANDBOX_URL } from "./http/fetch.js";
import { Handler } from "./http/handler.js";
import type { OpenListener } from "./http/listen.js";
import { populate } from "./populate.js";
import { createServer } from "./server.js";
import type { Sandbox, SandboxOptions } from "./types.js";

/**
 * Starts a Kubernetes API server in memory.
 *
 * @example
 * const box = await sandbox({ kubernetesVersion: "1.34", objects: [crd] });
 * await box.cluster.apply(web);
 * await box.close();
 */
export async function sandbox(options: SandboxOptions = {}): Promise<Sandbox> {
  const server = await createServer(options);
  await populate(server, options.objects ?? []);
  const failures = new Failures();
  const handler = new Handler(server, failures);
  const fetch = fetchFrom(handler);
  const cluster = await connect({ server: SANDBOX_URL, fetch });
  let listening: Promise<OpenListener> | undefined;

  return {
    url: SANDBOX_URL,
    cluster,
    requests: handler.log,
    fetch,
    async listen() {
      handler.throwIfClosed();
      listening ??= import("./http/listen.js").then(({ listen }) => listen(handler));
      const { url, kubeconfig } = await listening;
      return { url, kubeconfig };
    },
    failNext: (failure) => failures.add(failure),
    cutWatches: () => handler.cutWatches(),
    compact: () => server.store.compact(),
    async close() {
      await cluster.close();
      handler.close();
      await (await listening)?.close();
    },
  };
}
