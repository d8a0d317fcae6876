import { isClusterError } from "@kubewright/client";

export interface LogEntry {
  readonly level: "info" | "warn" | "error";
  readonly message: string;
  /** The controller's name, and the `namespace/name` of the object, where the entry is about them. */
  readonly controller?: string;
  readonly key?: string;
  /** What was thrown. */
  readonly error?: unknown;
}

export type Log = (entry: LogEntry) => void;

function toConsole({ level, message, controller, key, error }: LogEntry): void {
  const line = [level, controller, key, message].filter(Boolean).join(" ");
  // The stack of a refusal says nothing, and its fields repeat its message.
  if (error === undefined) console.error("%s", line);
  else console.error("%s:", line, isClusterError(error) ? error.message : error);
}

/** A log that never throws. If the hook does, the entry goes to the console, and so does the hook's error. */
export function logTo(hook: Log = toConsole): Log {
  return (entry) =>
    void (async () => hook(entry))().catch((error) => {
      toConsole(entry);
      toConsole({ level: "error", message: "onLog failed", error });
    });
}
