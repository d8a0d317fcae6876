import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const bin: string = fileURLToPath(new URL("../bundle/kubewright.js", import.meta.url));

export interface Run {
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

/** Runs the built command, as a user would. */
export function kubewright(args: readonly string[], options: { cwd?: string; input?: string | Uint8Array } = {}): Run {
  return spawnSync(process.execPath, [bin, ...args], { encoding: "utf8", maxBuffer: 2 ** 28, input: "", ...options });
}

/** A folder with these files, removed when the test ends. */
export function folderWith(files: Readonly<Record<string, string | Uint8Array>>): string {
  const folder = mkdtempSync(join(tmpdir(), "kubewright-cli-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** The URL of every module that a run imports, one a line. The bundle splits where these imports do, but hides the names. */
export function modulesLoadedBy(args: readonly string[], { cwd }: { cwd: string }): string {
  const asModule = (code: string) => `data:text/javascript,${encodeURIComponent(code)}`;
  const hooks = `import { writeSync } from "node:fs";
    export const load = (url, context, next) => (writeSync(2, url + "\\n"), next(url, context));`;
  const preload = `import { register } from "node:module"; register(${JSON.stringify(asModule(hooks))});`;
  const unbundled = fileURLToPath(new URL("../dist/bin.js", import.meta.url));
  return spawnSync(process.execPath, ["--import", asModule(preload), unbundled, ...args], { encoding: "utf8", cwd })
    .stderr;
}
