import { readFile } from "node:fs/promises";
import { rootCertificates } from "node:tls";

/** For a cluster that names no authority: Node's own, with those that the environment adds, if it adds any. */
export async function authoritiesFromEnvironment(): Promise<Buffer | undefined> {
  const added: Buffer[] = [];
  for (const variable of ["SSL_CERT_FILE", "NODE_EXTRA_CA_CERTS"]) {
    const file = process.env[variable];
    // Neither Node nor kubectl fails for a file that it cannot read.
    const content = file && (await readFile(file).catch(() => undefined));
    if (content) added.push(content);
  }
  return added.length > 0 ? Buffer.from([...rootCertificates, ...added].join("\n")) : undefined;
}
