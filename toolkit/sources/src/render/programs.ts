/** Runs `helm`, `kustomize` and `kubectl`: never through a shell, and never with a cluster or a plugin in reach. */
import { execFile } from "node:child_process";
import { mkdtemp, realpath, rm } from "node:fs/promises";
import { devNull, tmpdir } from "node:os";
import { join } from "node:path";
import { describeError, SourceError } from "../errors.js";
import type { RenderOptions } from "./options.js";

const DEFAULT_TIMEOUT_MS = 60_000;
const LARGEST_OUTPUT_BYTES = 512 * 1024 * 1024;
const LONGEST_CAUSE = 1500;

/** Nothing can listen on port 0, so a download that was not foreseen fails. */
const NO_WAY_OUT = "http://127.0.0.1:0";
const OFFLINE = {
  GIT_ALLOW_PROTOCOL: "none",
  ...Object.fromEntries(["HTTP_PROXY", "HTTPS_PROXY", "http_proxy", "https_proxy"].map((name) => [name, NO_WAY_OUT])),
  NO_PROXY: "",
  no_proxy: "",
};

export class MissingProgram extends SourceError {}

export async function inScratchFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = await realpath(await mkdtemp(join(tmpdir(), "kubewright-")));
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Gives the program's output. It runs in `scratch`, where nothing of the repository can be taken for a program. */
export function runProgram(
  program: string,
  args: readonly string[],
  scratch: string,
  options: RenderOptions,
): Promise<Buffer> {
  const { timeoutMs: timeout = DEFAULT_TIMEOUT_MS, allowRemote } = options;
  const env = {
    ...process.env,
    ...(allowRemote ? {} : OFFLINE),
    KUBECONFIG: devNull,
    HELM_PLUGINS: join(scratch, "no-plugins"),
    GIT_TERMINAL_PROMPT: "0",
  };
  const settings = {
    cwd: scratch,
    env,
    timeout,
    killSignal: "SIGKILL",
    maxBuffer: LARGEST_OUTPUT_BYTES,
    encoding: "buffer",
  } as const;
  return new Promise((resolve, reject) => {
    const child = execFile(program, args, settings, (error, stdout, stderr) => {
      if (!error) return resolve(stdout);
      if (error.code === "ENOENT") return reject(new MissingProgram(`${program} is not installed, or not on the PATH`));
      if (error.killed && !error.code)
        return reject(new SourceError(`${program} did not finish within ${timeout / 1000} s`));
      reject(new SourceError(`${program} failed: ${causeIn(stderr.toString()) || describeError(error)}`));
    });
    child.stdin?.end();
  });
}

/** Warnings come before the error, and advice on the program's own flags after it. */
function causeIn(stderr: string): string {
  const error = stderr.slice(Math.max(stderr.search(/^error: /im), 0)).replace(/^error: |\s*Use --debug flag.*/gis, "");
  return error.trim().replace(/\s*\n\s*/g, " ");
}

export function shortenedCause(message: string): string {
  const half = LONGEST_CAUSE / 2;
  return message.length > LONGEST_CAUSE ? `${message.slice(0, half)} … ${message.slice(-half)}` : message;
}
