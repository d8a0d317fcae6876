import { isIPv6 } from "node:net";
import { join } from "node:path";
import type { Connection } from "./connection.js";
import { readOptionalFile, readRequiredFile } from "./read-file.js";

export const SERVICE_ACCOUNT_DIRECTORY = "/var/run/secrets/kubernetes.io/serviceaccount";

/** The connection of the Pod that this process runs in, or `undefined` outside a Pod. */
export async function inClusterConnection(directory: string): Promise<Connection | undefined> {
  const { KUBERNETES_SERVICE_HOST: host, KUBERNETES_SERVICE_PORT: port, POD_NAMESPACE: podNamespace } = process.env;
  if (!host || !port) return undefined;
  const mountedNamespace = await readOptionalFile(join(directory, "namespace"), "service account's namespace file");
  return {
    server: new URL(`https://${isIPv6(host) ? `[${host}]` : host}:${port}`),
    namespace: podNamespace || mountedNamespace?.toString().trim() || "default",
    certificateAuthority: await readRequiredFile(join(directory, "ca.crt"), "service account's certificate authority"),
    user: { tokenFile: join(directory, "token") },
  };
}
