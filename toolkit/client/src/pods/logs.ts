import { type Address, at } from "../address.js";
import { linesOf } from "../http/lines.js";
import type { Session } from "../http/session.js";
import type { ObjectOptions } from "../options.js";
import { containerOf } from "./container.js";

export interface LogOptions extends ObjectOptions {
  /** By default as for kubectl: the one that the Pod marks as its default, or its first. */
  readonly container?: string | undefined;
  /** Goes on until the container ends. */
  readonly follow?: boolean | undefined;
  /** Of the container's run before its last restart. */
  readonly previous?: boolean | undefined;
  readonly tailLines?: number | undefined;
  readonly sinceSeconds?: number | undefined;
  readonly sinceTime?: Date | undefined;
  /** Starts each line with its time. */
  readonly timestamps?: boolean | undefined;
  readonly limitBytes?: number | undefined;
}

export async function* logs(session: Session, pod: Address, options: LogOptions): AsyncGenerator<string> {
  const { follow, previous, tailLines, sinceSeconds, sinceTime, timestamps, limitBytes } = options;
  const container = await containerOf(session, pod, options);
  const query = {
    container,
    follow,
    previous,
    tailLines,
    sinceSeconds,
    sinceTime: sinceTime?.toISOString(),
    timestamps,
    limitBytes,
  };
  const lifetime = session.begin(options.signal);
  try {
    const request = { method: "GET", ...at(pod, "log"), query, headers: { accept: "application/json, */*" } } as const;
    for await (const line of linesOf((await session.stream(request, lifetime, options)).body, "keep")) {
      lifetime.signal.throwIfAborted();
      yield line;
    }
  } finally {
    session.end(lifetime);
  }
}
