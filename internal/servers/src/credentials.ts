import { generateKeyPairSync, randomBytes } from "node:crypto";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { stringify } from "yaml";
import { files } from "./flags.js";

/** A kubeconfig for one user of the server in this folder. */
export function kubeconfigText(
  folder: string,
  url: string,
  { name, namespace, token }: { name: string; namespace: string; token: string },
): string {
  return stringify({
    apiVersion: "v1",
    kind: "Config",
    "current-context": "local",
    contexts: [{ name: "local", context: { cluster: "local", user: name, namespace } }],
    clusters: [{ name: "local", cluster: { server: url, "certificate-authority": join(folder, files.certificate) } }],
    users: [{ name, user: { token } }],
  });
}

/** Writes a signing key, an administrator's token and a kubeconfig into the folder. */
export async function writeCredentials(folder: string, url: string): Promise<void> {
  const token = randomBytes(16).toString("hex");
  const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  const write = (name: string, content: string | Buffer) => writeFile(join(folder, name), content, { mode: 0o600 });
  await write(files.signingKey, privateKey.export({ type: "pkcs1", format: "pem" }));
  await write(files.tokens, `${token},admin,admin,system:masters\n`);
  await write(files.kubeconfig, kubeconfigText(folder, url, { name: "admin", namespace: "default", token }));
}
