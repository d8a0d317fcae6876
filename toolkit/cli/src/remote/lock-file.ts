import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import { z } from "zod";
import { readStored, record, writeStored } from "../settings/stored-file.js";
import { hashOf } from "./cache.js";

const VERSION = 1;
const hash = z.string().regex(/^sha256-[\da-f]{64}$/, "must be a SHA-256 hash, or null");

/** The file is committed, so it holds no login, and a query, which may be a token, only as its hash. */
function keyOf(location: string): string {
  const { origin, pathname, search } = new URL(location);
  return `${origin}${pathname}${search && `?${hashOf(search)}`}`;
}

/** The hash of each download. `null` pins that the URL has nothing. */
export class LockFile {
  readonly name: string;
  readonly exists: boolean;
  private readonly hashes: Map<string, string | null>;

  constructor(folder: string) {
    this.name = relative(".", join(folder, "kubewright.lock"));
    this.exists = existsSync(this.name);
    const schema = record({ downloads: z.record(z.string(), hash.nullable()) });
    this.hashes = new Map(this.exists ? Object.entries(readStored(this.name, VERSION, schema).content.downloads) : []);
  }

  get(url: string): string | null | undefined {
    return this.hashes.get(keyOf(url));
  }

  pin(url: string, content: Uint8Array | undefined): void {
    this.hashes.set(keyOf(url), content ? hashOf(content) : null);
    const downloads = Object.fromEntries([...this.hashes].sort(([a], [b]) => (a < b ? -1 : 1)));
    writeStored(this.name, `${JSON.stringify({ version: VERSION, downloads }, null, 2)}\n`);
  }
}
