import { resolve } from "node:path";
import { ConfigError } from "../errors.js";
import { type Connection, type ExecPlugin, type Impersonation, type Pem, serverUrl, type User } from "./connection.js";
import type { Kubeconfig, Located } from "./kubeconfig-files.js";
import type { ClusterEntry, ExecEntry, UserEntry } from "./kubeconfig-schema.js";
import { readPem } from "./read-file.js";

const EXEC_VERSIONS = ["client.authentication.k8s.io/v1", "client.authentication.k8s.io/v1beta1"];
const EXEC_EXTENSION = "client.authentication.k8s.io/exec";

/** The connection that one context of a kubeconfig describes. */
export async function connectionOf(
  config: Kubeconfig,
  contextName: string | undefined,
  defaultNamespace: () => Promise<string>,
): Promise<Connection> {
  const name = contextName ?? config.currentContext;
  if (name === undefined) {
    throw new ConfigError(`The kubeconfig has no current-context, so name a context. ${choices(config.contexts)}`);
  }
  const context = lookUp(config.contexts, "context", name).entry;
  const { entry: cluster, directory } = lookUp(config.clusters, "cluster", context.cluster ?? "");

  const authority = pem(cluster["certificate-authority-data"], cluster["certificate-authority"], directory);
  if (authority && cluster["insecure-skip-tls-verify"]) {
    throw new ConfigError(
      `The cluster "${context.cluster}" sets both a certificate authority and insecure-skip-tls-verify. Remove one.`,
    );
  }
  const certificateAuthority = authority && (await readPem(authority, "certificate authority"));
  // As for kubectl, a user that is not defined has no credential. A proxy in between may add one.
  const userEntry = context.user ? config.users.get(context.user) : undefined;
  const user = userEntry ? userOf(context.user ?? "", userEntry, pluginView(cluster, certificateAuthority)) : {};
  const usesTls = Boolean(authority || user.certificate || cluster["insecure-skip-tls-verify"]);
  return {
    server: serverUrl(cluster.server, usesTls, `The cluster "${context.cluster}"`),
    context: name,
    namespace: context.namespace || (await defaultNamespace()),
    certificateAuthority,
    tlsServerName: cluster["tls-server-name"] || undefined,
    skipTlsVerify: cluster["insecure-skip-tls-verify"] ?? false,
    proxyUrl: cluster["proxy-url"] || undefined,
    disableCompression: cluster["disable-compression"] ?? false,
    user,
  };
}

function lookUp<T>(entries: Map<string, T>, what: string, name: string): T {
  const found = entries.get(name);
  if (!found) throw new ConfigError(`The kubeconfig has no ${what} named "${name}". ${choices(entries)}`);
  return found;
}

function choices(entries: Map<string, unknown>): string {
  return `It has ${[...entries.keys()].map((name) => `"${name}"`).join(", ") || "none"}.`;
}

function pem(data: string | null | undefined, file: string | null | undefined, directory: string): Pem | undefined {
  if (data) return { data: Buffer.from(data, "base64") };
  return file ? { file: resolve(directory, file) } : undefined;
}

function userOf(name: string, { entry, directory }: Located<UserEntry>, cluster: object): User {
  if (entry["auth-provider"]) {
    throw new ConfigError(`The user "${name}" has an auth-provider, which is not supported. Use an exec plugin.`);
  }
  const cert = pem(entry["client-certificate-data"], entry["client-certificate"], directory);
  const key = pem(entry["client-key-data"], entry["client-key"], directory);
  if (cert && !key) throw new ConfigError(`The user "${name}" has a client certificate but no client-key.`);
  return {
    token: entry.token || undefined,
    tokenFile: entry.tokenFile ? resolve(directory, entry.tokenFile) : undefined,
    basic: entry.username ? { username: entry.username, password: entry.password ?? "" } : undefined,
    certificate: cert && key && { cert, key },
    exec: entry.exec ? pluginOf(name, entry.exec, directory, cluster) : undefined,
    impersonate: impersonationOf(name, entry),
  };
}

function impersonationOf(name: string, entry: UserEntry): Impersonation | undefined {
  const uid = entry["as-uid"] || undefined;
  const groups = entry["as-groups"] ?? [];
  const extra = entry["as-user-extra"] ?? {};
  if (entry.as) return { user: entry.as, uid, groups, extra };
  if (uid || groups.length > 0 || Object.keys(extra).length > 0) {
    throw new ConfigError(`The user "${name}" sets as-uid, as-groups or as-user-extra, which need "as" too.`);
  }
  return undefined;
}

function pluginOf(name: string, exec: ExecEntry, directory: string, cluster: object): ExecPlugin {
  const apiVersion = exec.apiVersion ?? "";
  if (!EXEC_VERSIONS.includes(apiVersion)) {
    throw new ConfigError(`The exec plugin of the user "${name}" needs the apiVersion ${EXEC_VERSIONS.join(" or ")}.`);
  }
  return {
    apiVersion,
    // A bare name is looked up on the PATH; only a path is relative to the kubeconfig.
    command: /[\\/]/.test(exec.command) ? resolve(directory, exec.command) : exec.command,
    args: exec.args ?? [],
    env: Object.fromEntries((exec.env ?? []).map((variable) => [variable.name, variable.value ?? ""])),
    installHint: exec.installHint || undefined,
    interactiveMode: exec.interactiveMode || "IfAvailable",
    cluster: exec.provideClusterInfo ? cluster : undefined,
  };
}

/** The cluster as an ExecCredential's `spec.cluster` describes it. */
function pluginView(cluster: ClusterEntry, certificateAuthority: Buffer | undefined): object {
  const { extensions, "certificate-authority": _file, ...settings } = cluster;
  return {
    ...settings,
    "certificate-authority-data": certificateAuthority?.toString("base64"),
    config: extensions?.find(({ name }) => name === EXEC_EXTENSION)?.extension,
  };
}
