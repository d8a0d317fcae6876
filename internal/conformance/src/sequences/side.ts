/** One of the two servers, for the length of one sequence. */
import { once } from "node:events";
import type { IncomingMessage } from "node:http";
import { get } from "node:https";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { text as readText } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import type { Sandbox } from "@kubewright/sandbox";
import type { Connection } from "@kubewright/servers";
import { type Json, type JsonObject, valueAt, withValue } from "../json.js";
import { comparable } from "./observation.js";
import { StandIns } from "./stand-ins.js";
import type { Step } from "./step.js";

const JSON_TYPE = "application/json";

export interface Transport {
  send(method: string, path: string, body: string | undefined, type: string): Promise<{ status: number; body: Json }>;
  watch(path: string): Promise<Readable>;
}

export function overNetwork(server: Connection): Transport {
  return {
    send: (method, path, body, type) =>
      server.request<Json>(method, path, body, { "content-type": type }).catch((error: NodeJS.ErrnoException) => {
        // The server hangs up when an object makes it panic.
        if (error.code === "ECONNRESET") return { status: 500, body: {} };
        throw error;
      }),
    async watch(path) {
      const options = { ca: server.ca, headers: { authorization: `Bearer ${server.token}` } };
      for (let attempt = 1; ; attempt++) {
        const [response] = (await once(get(server.url + path, options), "response")) as [IncomingMessage];
        if (response.statusCode === 200) return response;
        const answer = await readText(response);
        // The cache of a new custom resource takes a moment to start.
        if (response.statusCode !== 429 || attempt === 100) throw new Error(`Watching ${path} gave ${answer}`);
        await sleep(200);
      }
    },
  };
}

export function inMemory(box: Sandbox): Transport {
  return {
    async send(method, path, body, type) {
      try {
        const response = await box.fetch(box.url + path, { method, body, headers: { "content-type": type } });
        return { status: response.status, body: (await response.json()) as Json };
      } catch (error) {
        // No server answers so, which makes it a disagreement like any other.
        return { status: 599, body: { message: `it threw ${error}` } };
      }
    },
    watch: async (path) => Readable.fromWeb((await box.fetch(box.url + path)).body as ReadableStream),
  };
}

export interface Answer {
  readonly status: number;
  readonly body: JsonObject;
  /** For the report; it is not compared. */
  readonly message: Json | undefined;
}

export class Side {
  /** The events that have come and are yet to be compared. */
  readonly events: { type: string; object: JsonObject }[] = [];
  readonly #transport: Transport;
  readonly #collection: string;
  readonly #name: string;
  readonly #standIns: StandIns;
  #watch: Readable | undefined;

  constructor(transport: Transport, collection: string, name: string, hasOneVersion: boolean) {
    this.#transport = transport;
    this.#collection = collection;
    this.#name = name;
    this.#standIns = new StandIns(hasOneVersion);
  }

  async watch(): Promise<void> {
    const path = `${this.#collection}?${new URLSearchParams({ fieldSelector: `metadata.name=${this.#name}` })}`;
    // From where the server's cache stands, once that has seen the last sequence's object go. With a quiet resource it
    // may never reach the present.
    const list = async () =>
      (await this.#transport.send("GET", `${path}&resourceVersion=0`, undefined, JSON_TYPE)).body;
    let cached = await list();
    for (let tries = 0; valueAt(cached, ["items", "length"]) !== 0; tries++) {
      if (tries === 200) throw new Error(`${path} does not come back empty`);
      cached = await sleep(50).then(list);
    }
    const version = valueAt(cached, ["metadata", "resourceVersion"]);
    this.#watch = await this.#transport.watch(`${path}&watch=true&resourceVersion=${version}`);
    const lines = createInterface({ input: this.#watch }).on("line", (line) => this.events.push(JSON.parse(line)));
    lines.on("error", () => lines.close());
  }

  async send({ method, target, query, contentType = JSON_TYPE, body }: Step): Promise<Answer> {
    const object = `/${encodeURIComponent(this.#name)}`;
    const path = target === "collection" ? "" : target === "object" ? object : `${object}/${target}`;
    const isList = target === "collection" && method !== "POST";
    const search = new URLSearchParams(isList ? { ...query, fieldSelector: `metadata.name=${this.#name}` } : query);
    const text = body === undefined ? undefined : JSON.stringify(this.#standIns.fillIn(body));
    const reply = await this.#transport.send(method, `${this.#collection}${path}?${search}`, text, contentType);
    const whole = reply.body as JsonObject;
    // A list's version counts the writes to other objects too.
    const answer = isList ? withValue(whole, ["metadata", "resourceVersion"], undefined) : whole;
    const { status } = reply;
    const compared = status === 500 ? {} : comparable(this.#standIns.replace(answer, "dryRun" in query));
    return { status, body: compared, message: status >= 400 ? answer.message : undefined };
  }

  takeEvents(): { type: string; object: JsonObject }[] {
    return this.events
      .splice(0)
      .map(({ type, object }) => ({ type, object: comparable(this.#standIns.replace(object)) }));
  }

  close(): void {
    this.#watch?.destroy();
  }
}
