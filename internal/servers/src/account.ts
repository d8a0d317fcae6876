import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { ApiServer } from "./api-server.js";
import { kubeconfigText } from "./credentials.js";

/** The path of a kubeconfig that holds a token of this ServiceAccount, and its namespace. */
export async function kubeconfigOfAccount(
  server: ApiServer,
  { name, namespace }: { readonly name: string; readonly namespace: string },
): Promise<string> {
  const { status, body } = await server.request<{ status: { token: string } }>(
    "POST",
    `/api/v1/namespaces/${namespace}/serviceaccounts/${name}/token`,
    { spec: {} },
  );
  if (status !== 201) throw new Error(`The token of ${namespace}/${name} was refused with ${status}`);
  const path = join(server.folder, `${namespace}.${name}.kubeconfig`);
  const text = kubeconfigText(server.folder, server.url, { name, namespace, token: body.status.token });
  await writeFile(path, text, { mode: 0o600 });
  return path;
}
