import { existsSync } from "node:fs";
import { isIPv6 } from "node:net";
import { join } from "node:path";
import type { Connection } from "./connection.js";
import { readOptionalFile, readRequiredFile } from "./read-file.js";

export const SERVICE_ACCOUNT_DIRECTORY = "/var/run/secrets/kubernetes.io/serviceaccount";

/** The connection of the Pod that this process runs in, or `undefined` outside a Pod. */
export async function inClusterConnection(directory: string): Promise<Connection | undefined> {
  const { KUBERNETES_SERVICE_HOST: host, KUBERNETES_SERVICE_PORT: port } = process.env;
  if (!host || !port) return undefined;
  return {
    server: new URL(`https://${isIPv6(host) ? `[${host}]` : host}:${port}`),
    namespace: await podNamespace(directory),
    certificateAuthority: await readRequiredFile(join(directory, "ca.crt"), "service account's certificate authority"),
    user: { tokenFile: join(directory, "token") },
  };
}

/** For a context that names no namespace: as for kubectl, the Pod's own inside a Pod, and else `default`. */
export async function defaultNamespace(directory: string): Promise<string> {
  const { KUBERNETES_SERVICE_HOST: host, KUBERNETES_SERVICE_PORT: port } = process.env;
  return host && port && existsSync(join(directory, "token")) ? podNamespace(directory) : "default";
}

async function podNamespace(directory: string): Promise<string> {
  const mounted = await readOptionalFile(join(directory, "namespace"), "service account's namespace file");
  return process.env.POD_NAMESPACE || mounted?.toString().trim() || "default";
}
