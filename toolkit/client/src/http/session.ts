import type { Status } from "@kubewright/meta-v1";
import { type Credential, sameCredential } from "../auth/credential.js";
import { CredentialCache } from "../auth/credential-cache.js";
import { impersonationHeaders } from "../auth/impersonation.js";
import type { Connection } from "../config/connection.js";
import { ClusterError, ConnectionError, codeOf, isClusterError, isUnauthorized } from "../errors.js";
import type { CallOptions, ClusterWarning } from "../options.js";
import { errorOf } from "../status/error-of.js";
import { readStatus } from "../status/read-status.js";
import { Redactor } from "../status/redact.js";
import { Deadline, seconds, sleep, untilAborted } from "./deadline.js";
import { decodeJson, encodeJson } from "./json.js";
import { retryDelayMs, shouldRetry } from "./retry.js";
import type { RequestHeaders, Transport } from "./transport.js";
import { parseWarnings } from "./warning-header.js";

export interface ApiRequest {
  readonly method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  /** Already escaped. */
  readonly path: string;
  readonly query?: Readonly<Record<string, string | number | boolean | undefined>>;
  readonly body?: unknown;
  readonly contentType?: string;
  /** Whether a write does the same when it is sent twice. */
  readonly repeatable?: boolean;
  readonly aboutSecret?: boolean;
}

export interface SessionSettings {
  readonly timeoutMs: number;
  readonly retries: number;
  readonly onWarning: (warning: ClusterWarning) => void;
}

/** Sends requests to one server: credentials, deadlines, retries, warnings and typed errors. */
export class Session {
  readonly server: string;
  readonly #transport: Transport;
  readonly #credentials: CredentialCache;
  readonly #headers: RequestHeaders;
  readonly #settings: SessionSettings;
  readonly #underWay = new Set<Deadline>();
  #closed = false;

  constructor(connection: Connection, transport: Transport, settings: SessionSettings) {
    this.server = connection.server.href.replace(/\/+$/, "");
    this.#transport = transport;
    this.#credentials = new CredentialCache(connection);
    this.#settings = settings;
    this.#headers = {
      accept: "application/json",
      "user-agent": "kubewright",
      ...impersonationHeaders(connection.user.impersonate),
    };
  }

  /** Sends a request and gives the answer's JSON, trying again while that is safe and there is time. */
  async request<T>(request: ApiRequest, options: CallOptions): Promise<T> {
    const timeoutMs = options.timeoutMs ?? this.#settings.timeoutMs;
    const repeatable = request.method === "GET" || request.repeatable === true;
    const deadline = this.begin(options.signal);
    try {
      deadline.start(timeoutMs, () => `${request.method} ${request.path} took longer than ${seconds(timeoutMs)}.`);
      for (let failures = 0; ; failures++) {
        try {
          const text = await readAll(await this.open(request, deadline.signal, options));
          return this.decode(text) as T;
        } catch (error) {
          if (failures >= this.#settings.retries || !shouldRetry(error, repeatable)) throw error;
          const delay = retryDelayMs(failures, error);
          // The real cause says more than the timeout that would follow.
          if (delay >= deadline.remainingMs) throw error;
          await sleep(delay, deadline.signal);
        }
      }
    } finally {
      this.end(deadline);
    }
  }

  /** Sends a request and gives the body as it arrives. Only a refused credential that has been renewed is tried again. */
  async open(request: ApiRequest, signal: AbortSignal, options: CallOptions): Promise<AsyncIterable<string>> {
    const credential = await this.#credentials.get(signal);
    try {
      return await this.#send(request, credential, signal, options);
    } catch (error) {
      if (!isUnauthorized(error)) throw error;
      this.#credentials.discard(credential);
      const renewed = await this.#credentials.get(signal);
      if (sameCredential(credential, renewed)) throw error;
      return this.#send(request, renewed, signal, options);
    }
  }

  decode(text: string): unknown {
    try {
      return text === "" ? {} : decodeJson(text);
    } catch {
      // The parser's message quotes the text, which may be a Secret.
      throw new ClusterError(`${this.server} did not answer in JSON. Is it a Kubernetes API server?`);
    }
  }

  /** A deadline that `close` aborts too. It must be handed back to `end`. */
  begin(signal: AbortSignal | undefined): Deadline {
    if (this.#closed) throw closedError();
    signal?.throwIfAborted();
    const deadline = new Deadline(signal);
    this.#underWay.add(deadline);
    return deadline;
  }

  end(deadline: Deadline): void {
    deadline.stop();
    this.#underWay.delete(deadline);
  }

  warn(warning: ClusterWarning, options: CallOptions): void {
    (options.onWarning ?? this.#settings.onWarning)(warning);
  }

  close(): void {
    this.#closed = true;
    for (const deadline of this.#underWay) deadline.abort(closedError());
    this.#transport.close();
  }

  async #send(request: ApiRequest, credential: Credential, signal: AbortSignal, options: CallOptions) {
    signal.throwIfAborted();
    const redactor = new Redactor(credential, request.aboutSecret ? { body: request.body } : undefined);
    const fail = (error: unknown): never => {
      signal.throwIfAborted();
      throw isClusterError(error) ? error : connectionError(this.server, error, redactor);
    };
    const body = request.body === undefined ? undefined : encodeJson(request.body);
    const headers = {
      ...this.#headers,
      ...(credential.authorization && { authorization: credential.authorization }),
      ...(body !== undefined && { "content-type": request.contentType ?? "application/json" }),
    };
    const { certificate } = credential;
    const sending = this.#transport.send({
      method: request.method,
      url: this.#url(request),
      headers,
      body,
      certificate,
      signal,
    });
    const response = await untilAborted(sending, signal).catch(fail);

    const text = decodeText(response.body, fail);
    for (const message of parseWarnings(response.header("warning"))) {
      this.warn({ source: "server", message: redactor.text(message) }, options);
    }
    if (response.status >= 200 && response.status < 300) return text;
    const status: Status = readStatus(response, await readAll(text), redactor);
    throw errorOf(status, request.body);
  }

  #url({ path, query = {} }: ApiRequest): URL {
    const url = new URL(this.server + path);
    for (const [name, value] of Object.entries(query)) {
      if (value !== undefined) url.searchParams.set(name, String(value));
    }
    return url;
  }
}

async function* decodeText(bytes: AsyncIterable<Uint8Array>, fail: (error: unknown) => never): AsyncIterable<string> {
  const decoder = new TextDecoder();
  try {
    for await (const chunk of bytes) yield decoder.decode(chunk, { stream: true });
  } catch (error) {
    fail(error);
  }
}

async function readAll(chunks: AsyncIterable<string>): Promise<string> {
  let text = "";
  for await (const chunk of chunks) text += chunk;
  return text;
}

/** The original is not kept as a `cause`: HTTP libraries hang the request, headers and all, on their errors. */
function connectionError(server: string, error: unknown, redactor: Redactor): ConnectionError {
  const root = error instanceof Error && error.cause instanceof Error ? error.cause : error;
  const detail = (root instanceof Error ? root.message : String(root)) || codeOf(error);
  return new ConnectionError(redactor.text(`The connection to ${server} failed: ${detail}`), codeOf(error));
}

function closedError(): ClusterError {
  return new ClusterError("The connection to the cluster has been closed.");
}
