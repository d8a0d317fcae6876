import { rootCertificates } from "node:tls";
import { readOptionalFile } from "./read-file.js";

/** For a cluster that names no authority: Node's own, with those that the environment adds, if it adds any. */
export async function authoritiesFromEnvironment(): Promise<Buffer | undefined> {
  const added: Buffer[] = [];
  for (const variable of ["SSL_CERT_FILE", "NODE_EXTRA_CA_CERTS"]) {
    const file = process.env[variable];
    const content = file && (await readOptionalFile(file, `file in ${variable},`));
    if (content) added.push(content);
  }
  return added.length > 0 ? Buffer.from([...rootCertificates, ...added].join("\n")) : undefined;
}
