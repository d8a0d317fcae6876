import { spawn } from "node:child_process";
import { closeSync, openSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/** A background program that cannot outlive this process. */
export interface Daemon {
  /** Polls until `isReady` holds. Throws, with the end of the log, if the program exits or takes too long. */
  waitUntil(isReady: () => Promise<boolean>): Promise<void>;
  stop(): Promise<void>;
}

// The pipe on stdin closes however this process ends, even by SIGKILL. The subshell then ends its own process group.
const tether = 'exec 3<&0; (read _ <&3; kill -9 0) & exec "$@" 3<&- </dev/null';
const readyTimeoutMs = 180_000;

export function startDaemon(path: string, flags: readonly string[], folder: string): Daemon {
  const name = basename(path);
  const logPath = join(folder, `${name}.log`);
  const log = openSync(logPath, "a");
  const child = spawn("sh", ["-c", tether, "sh", path, ...flags], {
    cwd: folder,
    detached: true,
    stdio: ["pipe", log, log],
  });
  closeSync(log);

  let running = true;
  const exited = new Promise((resolve) => child.once("exit", resolve).once("error", resolve)).then(() => {
    running = false;
    child.stdin?.destroy();
  });
  const failure = (what: string) =>
    new Error(`${name} ${what}. Its log ends:\n${readFileSync(logPath, "utf8").slice(-2000)}`);

  return {
    async waitUntil(isReady) {
      const deadline = Date.now() + readyTimeoutMs;
      while (!(await isReady().catch(() => false))) {
        if (!running) throw failure("exited before it was ready");
        if (Date.now() > deadline) throw failure(`was not ready in ${readyTimeoutMs / 1000} s`);
        await sleep(100);
      }
    },
    async stop() {
      child.kill("SIGKILL");
      await exited;
    },
  };
}
