import { text } from "node:stream/consumers";
import { type Credential, sameCredential } from "../auth/credential.js";
import { CredentialCache } from "../auth/credential-cache.js";
import { impersonationHeaders } from "../auth/impersonation.js";
import type { Connection } from "../config/connection.js";
import { ClusterError, ConnectionError, codeOf, isClusterError, isUnauthorized } from "../errors.js";
import type { CallOptions, ClusterWarning } from "../options.js";
import { errorOf } from "../status/error-of.js";
import { readStatus } from "../status/read-status.js";
import { Redactor } from "../status/redact.js";
import { decodeAnswer, type Expectation } from "./answer.js";
import { Deadline, seconds, sleep, untilAborted } from "./deadline.js";
import { encodeJson } from "./json.js";
import { retriesAllowed, retryDelayMs } from "./retry.js";
import type { HttpResponse, RequestHeaders, Transport } from "./transport.js";
import { mayHaveBeenStored, withUnknownOutcome } from "./unknown-outcome.js";
import { isUnserved, strayNotFound } from "./unserved.js";
import { parseWarnings } from "./warning-header.js";

export interface ApiRequest {
  readonly method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  /** Already escaped. */
  readonly path: string;
  readonly query?: Readonly<Record<string, string | number | boolean | readonly string[] | undefined>>;
  readonly body?: unknown;
  /** Sent as it is, in place of `body` as JSON. */
  readonly text?: string | undefined;
  readonly contentType?: string;
  /** With names in lower case. */
  readonly headers?: RequestHeaders | undefined;
  /** Asks for a WebSocket that speaks one of these. */
  readonly protocols?: readonly string[];
  /** By default the answer must be an object. */
  readonly expects?: Expectation | undefined;
  readonly dryRun?: boolean | undefined;
  /** Whether a write does the same when it is sent twice. */
  readonly repeatable?: boolean;
  readonly aboutSecret?: boolean;
}

export interface SessionSettings {
  readonly timeoutMs: number;
  readonly retries: number | undefined;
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

  /** Sends a request and gives the answer's JSON. */
  request<T>(request: ApiRequest, options: CallOptions): Promise<T> {
    return this.exchange(request, options, async ({ body }) =>
      decodeAnswer<T>(this.server, await text(body), request.expects),
    );
  }

  /** Sends a request and has `take` read the answer, trying again while that is safe and there is time. */
  async exchange<T>(
    request: ApiRequest,
    options: CallOptions,
    take: (response: HttpResponse) => Promise<T>,
  ): Promise<T> {
    const timeoutMs = options.timeoutMs ?? this.#settings.timeoutMs;
    const stores = request.method !== "GET" && !request.dryRun;
    const repeatable = !stores || request.repeatable === true;
    const deadline = this.begin(options.signal);
    let doubt: ClusterError | undefined;
    try {
      deadline.start(timeoutMs, () => `${request.method} ${request.path} took longer than ${seconds(timeoutMs)}.`);
      for (let failures = 0; ; failures++) {
        let isSent = false;
        try {
          return await take(await this.open(request, deadline.signal, options, () => (isSent = true)));
        } catch (error) {
          if (!isClusterError(error)) throw error;
          if (stores && isSent && mayHaveBeenStored(error)) doubt = error;
          if (failures >= retriesAllowed(error, repeatable, this.#settings.retries)) throw error;
          const delay = retryDelayMs(failures, error);
          // The real cause says more than the timeout that would follow.
          if (delay >= deadline.remainingMs) throw error;
          await sleep(delay, deadline.signal);
        }
      }
    } catch (error) {
      throw doubt && isClusterError(error) ? withUnknownOutcome(doubt, error) : error;
    } finally {
      this.end(deadline);
    }
  }

  /** Sends a request and gives the body as it arrives. Only a refused credential that has been renewed is tried again. */
  async open(
    request: ApiRequest,
    signal: AbortSignal,
    options: CallOptions,
    onSend?: () => void,
  ): Promise<HttpResponse> {
    const credential = await this.#credentials.get(signal);
    try {
      onSend?.();
      return await this.#send(request, credential, signal, options);
    } catch (error) {
      if (!isUnauthorized(error)) throw error;
      this.#credentials.discard(credential);
      const renewed = await this.#credentials.get(signal);
      if (sameCredential(credential, renewed)) throw error;
      return this.#send(request, renewed, signal, options);
    }
  }

  /** Opens a stream that lasts as long as `lifetime`. The timeout is only for the server's first answer. */
  async stream(request: ApiRequest, lifetime: Deadline, options: CallOptions): Promise<HttpResponse> {
    const timeoutMs = options.timeoutMs ?? this.#settings.timeoutMs;
    lifetime.start(timeoutMs, () => `${request.path} did not answer within ${seconds(timeoutMs)}.`);
    return this.open(request, lifetime.signal, options).finally(() => lifetime.stop());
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

  async #send(
    request: ApiRequest,
    credential: Credential,
    signal: AbortSignal,
    options: CallOptions,
  ): Promise<HttpResponse> {
    signal.throwIfAborted();
    const redactor = new Redactor(credential, request.aboutSecret ? { body: request.body } : undefined);
    const fail = (error: unknown): never => {
      signal.throwIfAborted();
      throw isClusterError(error) ? error : connectionError(this.server, error, redactor);
    };
    const body = request.text ?? (request.body === undefined ? undefined : encodeJson(request.body));
    const headers = {
      ...this.#headers,
      ...(credential.authorization && { authorization: credential.authorization }),
      ...(body !== undefined && { "content-type": request.contentType ?? "application/json" }),
      ...request.headers,
    };
    const { certificate } = credential;
    const sending = this.#transport.send({
      method: request.method,
      url: this.#url(request),
      headers,
      body,
      protocols: request.protocols,
      certificate,
      signal,
    });
    const response = await untilAborted(sending, signal).catch(fail);

    const bytes = guarded(response.body, fail);
    for (const message of parseWarnings(response.header("warning"))) {
      this.warn({ source: "server", message: redactor.text(message) }, options);
    }
    if (response.socket || (response.status >= 200 && response.status < 300)) return { ...response, body: bytes };
    const { status, isMadeUp } = readStatus(response, await text(bytes), redactor);
    if (status.code === 404 && isMadeUp) {
      const get = (path: string) =>
        this.request<never>({ method: "GET", path }, { signal, onWarning: options.onWarning });
      if (!(await isUnserved(request.path, get))) throw strayNotFound(status);
    }
    throw errorOf(status, request.body);
  }

  #url({ path, query = {} }: ApiRequest): URL {
    const url = new URL(this.server + path);
    for (const [name, value] of Object.entries(query)) {
      for (const item of [value ?? []].flat()) url.searchParams.append(name, String(item));
    }
    return url;
  }
}

async function* guarded(bytes: AsyncIterable<Uint8Array>, fail: (error: unknown) => never): AsyncIterable<Uint8Array> {
  try {
    yield* bytes;
  } catch (error) {
    fail(error);
  }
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
