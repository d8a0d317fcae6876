import { ConfigError } from "../errors.js";
import type { ConnectOptions } from "../options.js";
import { type Connection, serverUrl } from "./connection.js";
import { connectionOf } from "./from-kubeconfig.js";
import { defaultNamespace, inClusterConnection, SERVICE_ACCOUNT_DIRECTORY } from "./in-cluster.js";
import { kubeconfigFrom, loadKubeconfig } from "./kubeconfig-files.js";

const SOURCES = ["kubeconfig", "kubeconfigText", "server"] as const;

/** What the options name, else a kubeconfig if there is one, else the Pod's service account. No server is ever guessed. */
export async function findConnection(options: ConnectOptions): Promise<Connection> {
  checkOptions(options);
  const connection = options.server === undefined ? await fromKubeconfigOrPod(options) : direct(options);
  if (!options.impersonate) return connection;
  const { user, uid, groups = [] } = options.impersonate;
  return { ...connection, user: { ...connection.user, impersonate: { user, uid, groups, extra: {} } } };
}

function checkOptions(options: ConnectOptions): void {
  // An unset shell variable arrives as "", and must not send a command to the default cluster.
  for (const option of [...SOURCES, "context", "namespace", "token", "certificateAuthority"] as const) {
    if (options[option] === "") throw new ConfigError(`The ${option} is empty. Name one, or leave the option out.`);
  }
  if (options.impersonate && !options.impersonate.user) throw new ConfigError("The user to impersonate is empty.");
  const given = SOURCES.filter((option) => options[option] !== undefined);
  if (given.length > 1) throw new ConfigError(`Give only one of ${given.join(" and ")}.`);
  if (options.server === undefined && (options.token ?? options.certificateAuthority) !== undefined) {
    throw new ConfigError("A token or a certificateAuthority needs the server option too.");
  }
  if (options.server !== undefined && options.context !== undefined) {
    throw new ConfigError("A context belongs to a kubeconfig, so it cannot go with the server option.");
  }
}

function direct({ server: address, token, certificateAuthority }: ConnectOptions): Connection {
  const server = serverUrl(address, true, "The connection");
  if (token && server.protocol !== "https:") throw new ConfigError("A token is sent only to an https server.");
  return {
    server,
    namespace: "default",
    certificateAuthority: certificateAuthority ? Buffer.from(certificateAuthority) : undefined,
    user: { token },
  };
}

async function fromKubeconfigOrPod(options: ConnectOptions): Promise<Connection> {
  const { kubeconfig, kubeconfigText, context, serviceAccountDirectory = SERVICE_ACCOUNT_DIRECTORY } = options;
  const config = kubeconfigText === undefined ? await loadKubeconfig(kubeconfig) : kubeconfigFrom(kubeconfigText);
  const asked = (kubeconfig ?? kubeconfigText ?? context) !== undefined;
  if (asked || config.currentContext || config.contexts.size > 0) {
    return connectionOf(config, context, () => defaultNamespace(serviceAccountDirectory));
  }
  const connection = await inClusterConnection(serviceAccountDirectory);
  if (connection) return connection;
  throw new ConfigError(`No cluster is configured: no context in ${config.files.join(", ")}, and this is not a Pod.`);
}
