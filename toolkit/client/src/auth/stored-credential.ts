import type { User } from "../config/connection.js";
import { readPem, readRequiredFile } from "../config/read-file.js";
import { bearer, type Credential } from "./credential.js";

/** The kubelet renews a token at 80% of a life of at least ten minutes, so a minute-old copy is still good. */
const REREAD_AFTER_MS = 60_000;

/** The credential that a kubeconfig holds or points at. Files are read again and again, as they rotate. */
export async function readStoredCredential(user: User): Promise<Credential> {
  return {
    authorization: await authorizationOf(user),
    certificate: user.certificate && {
      cert: (await readPem(user.certificate.cert, "client certificate")).toString(),
      key: (await readPem(user.certificate.key, "client key")).toString(),
    },
    expiresAt: Date.now() + REREAD_AFTER_MS,
  };
}

async function authorizationOf({ token, tokenFile, basic }: User): Promise<string | undefined> {
  if (tokenFile) {
    try {
      return bearer((await readRequiredFile(tokenFile, "token file")).toString(), tokenFile);
    } catch (error) {
      if (!token) throw error;
    }
  }
  if (token) return bearer(token, "the configuration");
  return basic && `Basic ${Buffer.from(`${basic.username}:${basic.password}`).toString("base64")}`;
}
