import { withoutCredentials } from "@kubewright/sources";
import { describeError } from "../exit.js";
import { printError } from "../terminal/output.js";
import { Cache, hashOf } from "./cache.js";
import { LockFile } from "./lock-file.js";

const FRESH_FOR_MS = 24 * 60 * 60 * 1000;

export interface DownloadFlags {
  readonly offline?: boolean | undefined;
  readonly updateLock?: boolean | undefined;
}

export interface Request {
  /** Only a file of the repository names the URL, so the network is not asked. */
  readonly isUnasked?: boolean;
  /** Throws for content that is not worth keeping, such as a proxy's login page. */
  readonly inspect?: (content: Uint8Array) => unknown;
}

type Content = Uint8Array | undefined;

/** Decides between the lock file, the cache and the network. */
export class Downloads {
  private readonly cache = new Cache();
  private readonly lock: LockFile;
  /** Why a server could not be reached, so that it is not waited for again. */
  private readonly unreachable = new Map<string, Error>();

  constructor(
    folder: string,
    private readonly flags: DownloadFlags,
  ) {
    this.lock = new LockFile(folder);
  }

  /** Undefined if the server has nothing at the URL. Any other failure throws. */
  async get(url: string, request: Request = {}): Promise<Content> {
    if (!URL.canParse(url)) throw new Error("is not a URL");
    if (!this.flags.updateLock) return this.lock.exists ? this.pinned(url, request) : this.recent(url, request);
    const content = await this.fetch(url, request);
    this.lock.pin(url, content);
    return content;
  }

  private async pinned(url: string, request: Request): Promise<Content> {
    const hash = this.lock.get(url);
    if (hash === undefined) throw new Error(`is not in ${this.lock.name}; add it with --update-lock`);
    if (hash === null) return undefined;
    const content = this.cache.content(hash) ?? (await this.fetch(url, request));
    if (content && hashOf(content) === hash) return content;
    throw new Error(`no longer has the hash in ${this.lock.name}; if that is as it should be, use --update-lock`);
  }

  private async recent(url: string, request: Request): Promise<Content> {
    const cached = this.cache.latest(url);
    if (cached && (cached.ageMs < FRESH_FOR_MS || this.flags.offline || request.isUnasked)) return cached.content;
    try {
      return await this.fetch(url, request);
    } catch (error) {
      if (!cached) throw error;
      printError(`warning: ${withoutCredentials(url)}: ${describeError(error)}; the copy in the cache is used`);
      return cached.content;
    }
  }

  private async fetch(url: string, { isUnasked, inspect }: Request): Promise<Content> {
    if (this.flags.offline) throw new Error("is not in the cache, and --offline forbids downloading it");
    if (isUnasked)
      throw new Error("is named only by kubewright.yaml, and is downloaded only with --allow-remote or --config");
    const { fetchBytes, Unreachable } = await import("./fetch.js");
    const { origin } = new URL(url);
    const earlier = this.unreachable.get(origin);
    const content = await (earlier ? Promise.reject(earlier) : fetchBytes(url)).catch((error) => {
      if (error instanceof Unreachable) this.unreachable.set(origin, error);
      throw new Error(`cannot be downloaded: ${withoutCredentials(describeError(error))}`);
    });
    if (content) inspect?.(content);
    try {
      this.cache.store(url, content);
    } catch (error) {
      printError(`warning: a download is not cached: ${describeError(error)}`);
    }
    return content;
  }
}
