import { readFile } from "node:fs/promises";
import { ConfigError, codeOf } from "../errors.js";
import type { Pem } from "./connection.js";

/** Reads a file, or gives `undefined` if there is none. `what` names it in an error. */
export async function readOptionalFile(file: string, what: string): Promise<Buffer | undefined> {
  try {
    return await readFile(file);
  } catch (error) {
    if (codeOf(error) === "ENOENT") return undefined;
    throw new ConfigError(`Cannot read the ${what} ${shown(file)} (${codeOf(error)}).`);
  }
}

export async function readRequiredFile(file: string, what: string): Promise<Buffer> {
  const content = await readOptionalFile(file, what);
  if (!content) throw new ConfigError(`The ${what} ${shown(file)} does not exist.`);
  return content;
}

export async function readPem(pem: Pem, what: string): Promise<Buffer> {
  return "data" in pem ? pem.data : readRequiredFile(pem.file, what);
}

/** A key or a whole kubeconfig is easily put where its path belongs, and must not be printed. */
function shown(file: string): string {
  const looksLikeContent = /[\n{]|-----BEGIN|LS0tLS1|eyJ[\w-]{20}/.test(file);
  return looksLikeContent ? "(given as content, where a path belongs)" : file;
}
