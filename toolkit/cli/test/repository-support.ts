import { execFile } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect } from "vitest";
import { bin, folderWith, type Run } from "./run.js";

type Edit = readonly [file: string, old: string, replacement: string];

/** A copy of the example repository, with some of its text replaced. */
export function exampleWith(...edits: Edit[]): string {
  const folder = folderWith({});
  cpSync(fileURLToPath(new URL("../../../examples/repository", import.meta.url)), folder, { recursive: true });
  for (const [file, old, replacement] of edits) {
    const text = readFileSync(join(folder, file), "utf8");
    expect(text).toContain(old);
    writeFileSync(
      join(folder, file),
      text.replace(old, () => replacement),
    );
  }
  return folder;
}

export interface Where {
  readonly cwd: string;
  readonly env?: Readonly<Record<string, string>>;
  readonly input?: string;
}

/** Runs the command without blocking, so that a server in this process can answer it. */
export function run(args: readonly string[], { cwd, env, input = "" }: Where): Promise<Run> {
  return new Promise((resolve) => {
    const options = { cwd, env: { HOME: cwd, KUBEWRIGHT_CACHE_DIR: join(cwd, ".git/cache"), ...env } };
    const child = execFile(process.execPath, [bin, ...args], options, (_, stdout, stderr) =>
      resolve({ status: child.exitCode, stdout, stderr }),
    );
    child.stdin?.on("error", () => {}).end(input);
  });
}

interface Reported {
  file: string;
  kind?: string;
  name?: string;
  namespace?: string;
  root?: string;
  status: string;
  issues: { file?: string; line: number; field: string; code: string; message: string }[];
}

export interface Checked extends Run {
  readonly results: Reported[];
  readonly summary: { valid: number; invalid: number; skipped: number };
  readonly failures: { file: string; message: string }[];
  /** Each issue as `file:line field`. */
  readonly places: string[];
  readonly messages: string;
  readonly [further: string]: unknown;
}

/** Runs `validate` with the JSON report. */
export async function check(commandLine: string, where: Where): Promise<Checked> {
  const ran = await run(["validate", "--output=json", ...commandLine.split(" ")], where);
  expect(ran.stdout, ran.stderr).not.toBe("");
  const report = JSON.parse(ran.stdout) as { results: Reported[] };
  const issues = report.results.flatMap(({ file, issues }) => issues.map((issue) => ({ file, ...issue })));
  const places = issues.map(({ file, line, field }) => `${file}:${line} ${field}`.trim());
  return { ...ran, ...report, places, messages: issues.map(({ message }) => message).join("\n") } as Checked;
}

export const deployment = (container = "image: web:1", spec = ""): string => `apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  selector: { matchLabels: { app: web } }
  template:
    metadata: { labels: { app: web } }
    spec:
      containers:
        - name: web
          ${container.replaceAll("\n", "\n          ")}
${spec}`;

export const flux = (spec: string, name = "apps"): string => `apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: { name: ${name} }
spec:
  ${spec.replaceAll("\n", "\n  ")}
`;

/** `${NAME}`, which in a plain string looks like a mistake. */
export const variable = (name: string): string => `\${${name}}`;
