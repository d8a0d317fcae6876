import { addAbortSignal, Readable } from "node:stream";
import type { Status } from "@kubewright/meta-v1";
import { type Address, at, describe } from "../address.js";
import { ClusterError, ConnectionError } from "../errors.js";
import { decodeQuietly } from "../http/answer.js";
import { seconds, untilAborted } from "../http/deadline.js";
import type { Session } from "../http/session.js";
import type { ObjectOptions } from "../options.js";
import { Channels, type OutputStream, V4, V5, written } from "./channels.js";
import { containerOf } from "./container.js";

export interface ExecOptions extends ObjectOptions {
  /** By default as for kubectl: the one that the Pod marks as its default, or its first. */
  readonly container?: string | undefined;
  /** A stream is destroyed when the command ends. */
  readonly stdin?: string | Uint8Array | AsyncIterable<string | Uint8Array> | undefined;
  /** Takes the output, which the result then lacks. It is not ended. */
  readonly stdout?: OutputStream | undefined;
  readonly stderr?: OutputStream | undefined;
  /** Gives the command a terminal, on which errors are part of the output. */
  readonly tty?: boolean | undefined;
  /** For the whole command. By default only connecting has a limit. */
  readonly timeoutMs?: number | undefined;
}

export interface ExecResult {
  readonly exitCode: number;
  readonly stdout: string;
  readonly stderr: string;
}

const [STDIN, STDOUT, STDERR, STATUS, CLOSE] = [0, 1, 2, 3, 255];

/** The server holds each message whole. */
const MOST_BYTES_A_MESSAGE = 32 * 1024;

export async function exec(
  session: Session,
  pod: Address,
  command: readonly string[],
  options: ExecOptions,
): Promise<ExecResult> {
  if (!Array.isArray(command) || command.length === 0) {
    throw new TypeError('A command is a program and its arguments, such as ["ls", "/"]. No shell reads it.');
  }
  const { stdin, tty, timeoutMs } = options;
  const container = await containerOf(session, pod, options);
  const query = { container, command, stdin: stdin !== undefined, stdout: true, stderr: !tty, tty };
  const lifetime = session.begin(options.signal);
  try {
    const channels = await Channels.open(
      session,
      { ...at(pod, "exec"), query, protocols: [V5, V4] },
      lifetime,
      options,
    );
    if (timeoutMs)
      lifetime.start(timeoutMs, () => `The command in ${describe(pod)} took longer than ${seconds(timeoutMs)}.`);
    if (stdin !== undefined) {
      if (channels.protocol !== V5) {
        const message = `${describe(pod)}: this server cannot tell a command that its input has ended`;
        session.warn({ source: "server", message }, options);
      }
      // A stream that is still open, such as a terminal, would keep the process alive after the command.
      if (stdin instanceof Readable) addAbortSignal(lifetime.signal, stdin);
      feed(channels, stdin).catch((error) => lifetime.abort(error));
    }

    const gathered: Record<number, Buffer[]> = { [STDOUT]: [], [STDERR]: [], [STATUS]: [] };
    for await (const [channel = CLOSE, data] of channels.read()) {
      const stream = channel === STDOUT ? options.stdout : channel === STDERR ? options.stderr : undefined;
      if (!stream) gathered[channel]?.push(data);
      else if (data.length > 0) await untilAborted(written(stream, data), lifetime.signal);
    }
    const [stdout = "", stderr = "", status = ""] = [STDOUT, STDERR, STATUS].map((channel) =>
      Buffer.concat(gathered[channel] ?? []).toString(),
    );
    if (status === "")
      throw new ConnectionError(`The connection to ${describe(pod)} ended before the command did.`, undefined);
    return { exitCode: exitCodeOf(decodeQuietly(session.server, status) as Status), stdout, stderr };
  } finally {
    lifetime.abort();
    session.end(lifetime);
  }
}

async function feed(channels: Channels, stdin: NonNullable<ExecOptions["stdin"]>): Promise<void> {
  for await (const chunk of typeof stdin === "string" || ArrayBuffer.isView(stdin) ? [stdin] : stdin) {
    const bytes = typeof chunk === "string" ? Buffer.from(chunk) : chunk;
    for (let start = 0; start < bytes.length; start += MOST_BYTES_A_MESSAGE) {
      if (!(await channels.write(STDIN, bytes.subarray(start, start + MOST_BYTES_A_MESSAGE)))) return;
    }
  }
  if (channels.protocol === V5) await channels.write(CLOSE, Uint8Array.of(STDIN));
}

function exitCodeOf(status: Status): number {
  if (status.status === "Success") return 0;
  const code = status.details?.causes?.find(({ reason }) => reason === "ExitCode")?.message;
  if (code === undefined) throw new ClusterError(status.message || "The command could not be run.", status);
  return Number(code);
}
