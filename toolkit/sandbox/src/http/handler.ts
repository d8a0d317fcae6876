import type { Server } from "../server.js";
import { notModelled, StatusError } from "../status.js";
import type { LoggedRequest } from "../types.js";
import { describeServer } from "./discovery.js";
import type { Failures } from "./failures.js";
import { type ApiRequest, addWarnings, errorReply, type Reply } from "./messages.js";
import { viewFor } from "./negotiation.js";
import { serveRead } from "./reads.js";
import { type Call, locate, splitTarget } from "./route.js";
import { serveWrite } from "./writes.js";

/** Answers requests. Writes take turns, each with the work that it gives the controllers. */
export class Handler {
  readonly log: LoggedRequest[] = [];
  readonly #server: Server;
  readonly #failures: Failures;
  /** What ends each open watch. */
  readonly #watches = new Set<() => void>();
  #lastWrite: Promise<unknown> = Promise.resolve();
  #isClosed = false;

  constructor(server: Server, failures: Failures) {
    this.#server = server;
    this.#failures = failures;
  }

  async handle(request: ApiRequest): Promise<Reply> {
    this.throwIfClosed();
    const warnings: string[] = [];
    const reply = await this.#answer(request, warnings).catch((error: unknown) => {
      if (error instanceof StatusError) return errorReply(error);
      throw error;
    });
    if (warnings.length > 0) addWarnings(reply, warnings);
    this.log.push({ method: request.method, path: request.target, status: reply.status });
    return reply;
  }

  cutWatches(): void {
    for (const end of this.#watches) end();
  }

  close(): void {
    this.#isClosed = true;
    this.cutWatches();
  }

  throwIfClosed(): void {
    if (this.#isClosed) throw new TypeError("The sandbox is closed.");
  }

  async #answer(request: ApiRequest, warnings: string[]): Promise<Reply> {
    const server = this.#server;
    this.#failures.throwIfDue(request);
    if (request.headers["impersonate-user"]) throw notModelled("RBAC, so it cannot act as another user");
    const { steps, query } = splitTarget(request.target);
    const serve = async (): Promise<Reply> => {
      const place = await locate(server, steps);
      if (!place) return describeServer(server, request, steps);
      const call: Call = { ...place, server, request, query, view: viewFor(request.headers.accept), warnings };
      return request.method === "GET" ? serveRead(call, this.#watches) : serveWrite(call);
    };
    if (request.method === "GET") return serve();

    const turn = this.#lastWrite.then(serve).finally(() => server.controllers.settle(server, warnings));
    this.#lastWrite = turn.catch(() => {});
    return turn;
  }
}
