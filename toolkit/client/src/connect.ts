import { Client } from "./client.js";
import type { Cluster } from "./cluster.js";
import { findConnection } from "./config/find-connection.js";
import { fetchTransport } from "./http/fetch-transport.js";
import { nodeTransport } from "./http/node-transport.js";
import { Session } from "./http/session.js";
import type { ClusterWarning, ConnectOptions } from "./options.js";

/** The server's own limit on a request is 60 s too. */
const DEFAULT_TIMEOUT_MS = 60_000;

/** Finds a cluster as kubectl does. Nothing is sent, and no credential plugin runs, until the first call. */
export async function connect(options: ConnectOptions = {}): Promise<Cluster> {
  const connection = await findConnection(options);
  const transport = options.fetch ? fetchTransport(options.fetch) : await nodeTransport(connection);
  const session = new Session(connection, transport, {
    timeoutMs: options.timeoutMs ?? DEFAULT_TIMEOUT_MS,
    retries: options.retries,
    onWarning: options.onWarning ?? warnOnce(),
  });
  // What the server returns for a kind is taken on trust to have that kind's type.
  const client: Record<keyof Cluster, unknown> = new Client(connection, session, options);
  return client as Cluster;
}

function warnOnce(): (warning: ClusterWarning) => void {
  const seen = new Set<string>();
  return ({ message }) => {
    if (seen.has(message)) return;
    seen.add(message);
    process.emitWarning(message.replace(/\p{Cc}/gu, " "), "KubernetesWarning");
  };
}
