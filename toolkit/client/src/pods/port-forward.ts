import { once } from "node:events";
import { type AddressInfo, createServer, type Socket } from "node:net";
import { type Address, at, describe } from "../address.js";
import { read } from "../calls/read.js";
import { ClusterError, codeOf, isClusterError, isForbidden } from "../errors.js";
import type { Session } from "../http/session.js";
import type { ObjectOptions } from "../options.js";
import { Channels, V4, written } from "./channels.js";

export interface PortForwardOptions extends ObjectOptions {
  /** By default any that is free. */
  readonly localPort?: number | undefined;
  /** By default `127.0.0.1`. */
  readonly localAddress?: string | undefined;
  /** Told why a connection could not be forwarded, or broke. By default that is a warning. */
  readonly onError?: ((error: ClusterError) => void) | undefined;
}

/** A local port that leads to a Pod's. It keeps the process alive until it is closed. */
export interface PortForward {
  readonly localAddress: string;
  readonly localPort: number;
  /** Stops listening and ends the connections. */
  close(): Promise<void>;
}

const [DATA, ERROR] = [0, 1];

/** Each channel starts with the number of its port. */
const PREAMBLE_BYTES = 2;

/** The protocol cannot pass on that one side has finished sending, so an answer gets this long to go on. */
const LINGER_MS = 5000;

export async function portForward(
  session: Session,
  pod: Address,
  port: number,
  options: PortForwardOptions,
): Promise<PortForward> {
  if (!Number.isInteger(port) || port < 1 || port > 65_535)
    throw new RangeError(`A port is a number from 1 to 65535, not ${port}.`);
  await checkRunning(session, pod, options);
  const { localPort = 0, localAddress = "127.0.0.1" } = options;
  const { onError = ({ message }) => session.warn({ source: "server", message }, options) } = options;

  const lifetime = session.begin(options.signal);
  const server = createServer({ allowHalfOpen: true }, (socket) => {
    forward(
      session,
      pod,
      port,
      socket.on("error", () => {}),
      { ...options, signal: lifetime.signal },
    ).catch((error) => {
      socket.destroy();
      if (isClusterError(error) && !lifetime.signal.aborted) onError(error);
    });
  });
  const closed = new Promise<void>((resolve) => server.on("close", resolve)).then(() => session.end(lifetime));
  try {
    await once(server.listen({ port: localPort, host: localAddress, signal: lifetime.signal }), "listening", {
      signal: lifetime.signal,
    });
  } catch (error) {
    session.end(lifetime);
    lifetime.signal.throwIfAborted();
    throw new ClusterError(`Cannot listen on ${localAddress}:${localPort} (${codeOf(error)}).`);
  }
  const bound = server.address() as AddressInfo;
  return {
    localAddress: bound.address,
    localPort: bound.port,
    close() {
      lifetime.abort();
      return closed;
    },
  };
}

/** Otherwise a misspelt name would show only at the first connection. */
async function checkRunning(session: Session, pod: Address, options: ObjectOptions): Promise<void> {
  const live = await read(session, pod, options).catch((error) =>
    isForbidden(error) ? undefined : Promise.reject(error),
  );
  const phase = live && ((live.status as { phase?: string } | undefined)?.phase ?? "Pending");
  if (phase && phase !== "Running") throw new ClusterError(`${describe(pod)} is not running: its phase is ${phase}.`);
}

/** One WebSocket carries one connection. */
async function forward(
  session: Session,
  pod: Address,
  port: number,
  socket: Socket,
  options: ObjectOptions,
): Promise<void> {
  const lifetime = session.begin(options.signal);
  const hangUp = () => socket.destroy();
  options.signal?.addEventListener("abort", hangUp);
  socket.on("close", () => {
    options.signal?.removeEventListener("abort", hangUp);
    lifetime.abort();
  });
  try {
    const channels = await Channels.open(
      session,
      { ...at(pod, "portforward"), query: { ports: port }, protocols: [V4] },
      lifetime,
      options,
    );
    send(socket, channels).catch(hangUp);
    const unread = [PREAMBLE_BYTES, PREAMBLE_BYTES];
    for await (const [channel = DATA, message] of channels.read()) {
      const data = message.subarray(unread[channel]);
      unread[channel] = Math.max((unread[channel] ?? 0) - message.length, 0);
      if (data.length === 0) continue;
      if (channel === ERROR) throw new ClusterError(`Forwarding to port ${port} of ${describe(pod)} failed: ${data}`);
      await written(socket, data);
    }
    socket.destroySoon();
  } finally {
    session.end(lifetime);
  }
}

async function send(socket: Socket, channels: Channels): Promise<void> {
  for await (const chunk of socket.iterator({ destroyOnReturn: false }))
    if (!(await channels.write(DATA, chunk))) return;
  socket.setTimeout(LINGER_MS, () => socket.destroy());
}
