/** Downloads on disk: each content under its hash, and for each URL the hash that it last gave. */
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { writeStored } from "../settings/stored-file.js";

export function hashOf(content: Uint8Array | string): string {
  return `sha256-${createHash("sha256").update(content).digest("hex")}`;
}

export interface Cached {
  /** Undefined if the server had nothing at the URL. */
  readonly content: Uint8Array | undefined;
  readonly ageMs: number;
}

export class Cache {
  private readonly folder: string =
    process.env.KUBEWRIGHT_CACHE_DIR || join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "kubewright");

  /** A file that has been damaged counts as absent. */
  content(hash: string): Uint8Array | undefined {
    const file = join(this.folder, hash);
    const content = /^sha256-[\da-f]{64}$/.test(hash) && existsSync(file) ? readFileSync(file) : undefined;
    return content && hashOf(content) === hash ? content : undefined;
  }

  latest(url: string): Cached | undefined {
    const file = this.fileFor(url);
    if (!existsSync(file)) return undefined;
    const hash = readFileSync(file, "utf8");
    const content = this.content(hash);
    return content || hash === "none" ? { content, ageMs: Date.now() - statSync(file).mtimeMs } : undefined;
  }

  store(url: string, content: Uint8Array | undefined): void {
    mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    if (content) writeStored(join(this.folder, hashOf(content)), content);
    writeStored(this.fileFor(url), content ? hashOf(content) : "none");
  }

  private fileFor(url: string): string {
    return join(this.folder, `url-${hashOf(url)}`);
  }
}
