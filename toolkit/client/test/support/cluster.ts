import { join } from "node:path";
import { type ApiServer, type ApiServerOptions, startApiServer } from "@kubewright/servers";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { type Cluster, type ClusterWarning, type ConnectOptions, connect, type Outcome } from "../../src/index.js";
import { base64, folderWith, kubeconfigOf } from "./files.js";

/** A server for the tests of one suite. It is filled in before the first of them. */
export function suiteServer(options: () => ApiServerOptions = () => ({})): ApiServer {
  const server = {} as ApiServer;
  beforeAll(async () => void Object.assign(server, await startApiServer(options())));
  afterAll(() => server.stop?.());
  return server;
}

export interface Access extends ConnectOptions {
  /** Laid over the kubeconfig's cluster entry. */
  readonly cluster?: object;
  /** The kubeconfig's user entry. By default, the administrator's. */
  readonly user?: object;
  /** Files beside the kubeconfig. */
  readonly files?: Record<string, string>;
}

export async function connectTo(
  server: ApiServer,
  { cluster, user, files, ...options }: Access = {},
): Promise<Cluster> {
  const entry = { server: server.url, "certificate-authority-data": base64(server.ca), ...cluster };
  const folder = folderWith({ ...files, config: kubeconfigOf(entry, user ?? { token: server.token }) });
  const connected = await connect({ kubeconfig: join(folder, "config"), onWarning() {}, ...options });
  onTestFinished(() => connected.close());
  return connected;
}

let namespaces = 0;

/** A connection whose namespace is new and empty. */
export async function inNewNamespace(server: ApiServer, access: Access = {}): Promise<Cluster> {
  const namespace = `test-${++namespaces}`;
  await server.request("POST", "/api/v1/namespaces", { metadata: { name: namespace } });
  return connectTo(server, { namespace, ...access });
}

/** A token of a new service account in `default`, which has no rights. */
export async function accountToken(server: ApiServer, name: string): Promise<string> {
  const accounts = "/api/v1/namespaces/default/serviceaccounts";
  await server.request("POST", accounts, { metadata: { name } });
  const reply = await server.request<{ status: { token: string } }>("POST", `${accounts}/${name}/token`, { spec: {} });
  return reply.body.status.token;
}

interface UserInfo {
  username: string;
  uid?: string;
  groups: string[];
  extra?: Record<string, string[]>;
}

/** Who the server takes this connection for. */
export async function whoAmI(cluster: Cluster): Promise<UserInfo> {
  const review = await cluster.create(
    { apiVersion: "authentication.k8s.io/v1", kind: "SelfSubjectReview" },
    { validate: false },
  );
  return (review as unknown as { status: { userInfo: UserInfo } }).status.userInfo;
}

/** A connection in a new namespace, with the warnings that it has given. */
export async function noting(server: ApiServer, access: Access = {}) {
  const warnings: ClusterWarning[] = [];
  const cluster = await inNewNamespace(server, { ...access, onWarning: (warning) => warnings.push(warning) });
  const said = (code: string) =>
    warnings.filter((warning) => "code" in warning && warning.code === code).map(({ message }) => message);
  return { cluster, said };
}

export async function collect<T>(items: AsyncIterable<T>): Promise<T[]> {
  const all: T[] = [];
  for await (const item of items) all.push(item);
  return all;
}

/** The error that a call fails with, which must pass `guard`. */
export async function failure<E>(call: Promise<unknown>, guard: (error: unknown) => error is E): Promise<E> {
  const outcome = await call.then(
    () => new Error("The call did not fail."),
    (error: unknown) => error,
  );
  if (guard(outcome)) return outcome;
  throw outcome;
}

/** `web created` and so on. */
export function statesOf(outcomes: readonly Outcome[]): string[] {
  return outcomes.map(({ name, state }) => `${name} ${state}`);
}
