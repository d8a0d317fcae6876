import { ClusterError, ConnectionError, codeOf } from "../errors.js";
import type { Deadline } from "../http/deadline.js";
import type { ApiRequest, Session } from "../http/session.js";
import type { MessageSocket } from "../http/transport.js";
import type { CallOptions } from "../options.js";

export const V4 = "v4.channel.k8s.io";

/** Adds a way to close a channel. Servers have it from 1.30. */
export const V5 = "v5.channel.k8s.io";

/** Several streams over one WebSocket: each message starts with the number of its channel. */
export class Channels {
  readonly protocol: string;
  readonly #messages: MessageSocket["messages"];
  readonly #signal: AbortSignal;

  private constructor({ protocol, messages }: MessageSocket, signal: AbortSignal) {
    this.protocol = protocol;
    this.#messages = messages;
    this.#signal = signal;
  }

  /** They stay open until `lifetime` is aborted. */
  static async open(
    session: Session,
    request: Omit<ApiRequest, "method">,
    lifetime: Deadline,
    options: CallOptions,
  ): Promise<Channels> {
    const { socket } = await session.stream({ method: "GET", ...request }, lifetime, options);
    if (!socket) throw new ClusterError(`${session.server} did not open a WebSocket.`);
    return new Channels(socket, lifetime.signal);
  }

  async *read(): AsyncGenerator<[channel: number | undefined, data: Buffer]> {
    try {
      for await (const message of this.#messages as AsyncIterable<Buffer>) yield [message[0], message.subarray(1)];
    } catch (error) {
      this.#signal.throwIfAborted();
      throw new ConnectionError(`The connection to the Pod broke: ${(error as Error).message}`, codeOf(error));
    }
    this.#signal.throwIfAborted();
  }

  /** Gives `false` once the other end has gone, which `read` reports. */
  write(channel: number, data: Uint8Array): Promise<boolean> {
    return written(this.#messages, Buffer.concat([Uint8Array.of(channel), data])).then(
      () => true,
      () => false,
    );
  }
}

/** Where output goes as it comes. A Node stream, such as `process.stdout`, is one. */
export interface OutputStream {
  write(chunk: Uint8Array, done: (error?: Error | null) => void): unknown;
}

/** Waits until a chunk is taken, so that a slow reader slows the sender. */
export function written(stream: OutputStream, chunk: Uint8Array): Promise<void> {
  return new Promise((resolve, reject) => stream.write(chunk, (error) => (error ? reject(error) : resolve())));
}
