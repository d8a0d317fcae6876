import { readFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { parseDocument } from "yaml";
import { type Connection, connect } from "./connection.js";

interface Kubeconfig {
  "current-context"?: string;
  contexts?: { name: string; context?: { cluster?: string; user?: string } }[];
  clusters?: { name: string; cluster?: Record<string, string | undefined> }[];
  users?: { name: string; user?: { token?: string } }[];
}

/** Connects to a running test server. Only loopback is taken, so that no test can write to a real cluster. */
export async function attach(kubeconfig: string): Promise<Connection> {
  const document = parseDocument(await readFile(kubeconfig, "utf8"));
  // The parser's own message quotes the source, which holds a token.
  if (document.errors.length > 0) throw new Error(`${kubeconfig} is not valid YAML`);
  const config: Kubeconfig = document.toJS() ?? {};
  const context = config.contexts?.find(({ name }) => name === config["current-context"])?.context;
  const cluster = config.clusters?.find(({ name }) => name === context?.cluster)?.cluster;
  const token = config.users?.find(({ name }) => name === context?.user)?.user?.token;
  if (!cluster?.server || !token) throw new Error(`The current context of ${kubeconfig} needs a server and a token`);

  const { hostname } = new URL(cluster.server);
  if (hostname !== "127.0.0.1" && hostname !== "localhost") {
    throw new Error(`${kubeconfig} points at ${hostname}; only a server on loopback can be attached`);
  }

  const { "certificate-authority": caFile, "certificate-authority-data": caData } = cluster;
  const ca = caFile ? await readFile(resolve(dirname(kubeconfig), caFile)) : Buffer.from(caData ?? "", "base64");
  if (ca.length === 0) throw new Error(`The current context of ${kubeconfig} needs a certificate authority`);
  return connect({ url: cluster.server, token, ca: ca.toString(), kubeconfig });
}
