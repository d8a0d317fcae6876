import { ConfigError } from "../errors.js";
import type { ConnectOptions } from "../options.js";
import type { Connection } from "./connection.js";
import { connectionOf } from "./from-kubeconfig.js";
import { inClusterConnection, SERVICE_ACCOUNT_DIRECTORY } from "./in-cluster.js";
import { loadKubeconfig } from "./kubeconfig-files.js";

/** A kubeconfig if there is one, else the Pod's service account. No server is ever guessed. */
export async function findConnection(options: ConnectOptions): Promise<Connection> {
  // An unset shell variable arrives as "", and must not send a command to the default cluster.
  for (const option of ["kubeconfig", "context", "namespace"] as const) {
    if (options[option] === "") throw new ConfigError(`The ${option} is empty. Name one, or leave the option out.`);
  }
  const config = await loadKubeconfig(options.kubeconfig);
  const asked = options.kubeconfig !== undefined || options.context !== undefined;
  if (asked || config.currentContext || config.contexts.size > 0) return connectionOf(config, options.context);

  const connection = await inClusterConnection(options.serviceAccountDirectory ?? SERVICE_ACCOUNT_DIRECTORY);
  if (connection) return connection;
  throw new ConfigError(`No cluster is configured: no context in ${config.files.join(", ")}, and this is not a Pod.`);
}
