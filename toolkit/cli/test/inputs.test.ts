import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { canRunLive, program } from "@kubewright/servers";
import { describe, expect, it } from "vitest";
import { bin, folderWith, kubewright } from "./run.js";
import { configMap, documents, runtimeClass, validate } from "./samples.js";

const good = runtimeClass("a");

describe("folders", () => {
  const files = {
    "b.yml": good,
    "a/c.JSON": '{"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": "a"}}',
    "a/no-kind.yaml": "apiVersion: v1\nmetadata: {name: a}\n",
    "Chart.yaml": "apiVersion: v2\nname: shop\n",
    "values.yaml": "kind: DaemonSet\nreplicas: 2\n",
    "patch.yaml": "- {op: remove, path: /spec}\n",
    ".github/workflows/ci.yaml": "on: push\n",
    "node_modules/x/a.yaml": good,
    "notes.txt": "[",
  };

  it("checks manifests in the order of their names, and counts other YAML", () => {
    const { results, statuses, passedOver } = validate(["."], { cwd: folderWith(files) });
    expect(results.map(({ file }) => file)).toEqual([join("a", "c.JSON"), join("a", "no-kind.yaml"), "b.yml"]);
    expect(statuses).toBe("valid invalid valid");
    expect(passedOver).toBe(4);
  });

  it("takes a named file for a manifest, whatever it holds", () => {
    expect(validate(["values.yaml", "notes.txt"], { cwd: folderWith(files) }).statuses).toBe("invalid invalid");
  });

  it.each([
    ["a", "valid"],
    ["./a/", "valid"],
    ["no-*.yaml", "valid valid"],
    ["a/*.{JSON,yaml}", "valid"],
  ])("--ignore %s", (glob, statuses) => {
    const folder = folderWith(files);
    expect(validate(["--ignore", glob, "."], { cwd: folder }).statuses).toBe(statuses);
    expect(validate(["--ignore", glob, folder], {}).statuses).toBe(statuses);
  });

  it("follows links, but not round a loop", () => {
    const cwd = folderWith({ "in/a.yaml": good, "out/b.yaml": good });
    symlinkSync("../out", join(cwd, "in/link"));
    symlinkSync(".", join(cwd, "in/loop"));
    const report = validate(["in"], { cwd });
    expect(report).toMatchObject({
      status: 0,
      statuses: "valid valid",
      stderr: expect.stringContaining("loop: not entered"),
    });
  });
});

describe("what cannot be read", () => {
  it("is named, and the other files are still checked", () => {
    const cwd = folderWith({ "a.yaml": good });
    symlinkSync("self.yaml", join(cwd, "self.yaml"));
    const { status, statuses, stderr, failures } = validate(["absent.yaml", "."], { cwd });
    expect({ status, statuses }).toEqual({ status: 2, statuses: "valid" });
    expect(stderr).toBe(
      "kubewright: absent.yaml: no such file or directory\nkubewright: self.yaml: too many symbolic links encountered\n",
    );
    expect(failures.map(({ file }) => file)).toEqual(["absent.yaml", "self.yaml"]);
  });

  it.skipIf(process.getuid?.() === 0)("includes a file without permission", () => {
    const cwd = folderWith({ "a.yaml": good, "b.yaml": good });
    chmodSync(join(cwd, "a.yaml"), 0);
    expect(validate(["."], { cwd })).toMatchObject({
      status: 2,
      statuses: "valid",
      stderr: expect.stringContaining("denied"),
    });
  });

  it("includes binary data", () => {
    const { status, stdout } = kubewright(["validate", "-"], { input: Uint8Array.of(0x1f, 0x8b, 8, 0, 0x1b) });
    expect({ status, stdout }).toEqual({ status: 1, stdout: expect.stringContaining("binary") });
  });

  it("stops with a message when the output is closed", async () => {
    const cwd = folderWith({ "a.yaml": `${good}---\n`.repeat(5000) });
    const child = spawn(process.execPath, [bin, "validate", "--verbose", "a.yaml"], { cwd });
    child.stdout.destroy();
    const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, "exit")]);
    expect({ status, stderr }).toEqual({ status: 2, stderr: "kubewright: stopped: the output was closed\n" });
  });
});

it("reports on a pipe before the pipe ends, and --fail-fast does not wait for it", async () => {
  const child = spawn(process.execPath, [bin, "validate", "--fail-fast", "-"]);
  child.stdin.write(`${runtimeClass("a", "Run_sc")}---\n`);
  const [stdout, [status]] = await Promise.all([text(child.stdout), once(child, "exit")]);
  expect({ status, stdout }).toEqual({ status: 1, stdout: expect.stringContaining("Stopped at the first error") });
});

const helm = program("helm", "kubernetes-helm");
const kustomize = program("kustomize");

describe.runIf(await canRunLive(helm, kustomize))("in a pipeline", () => {
  function render(command: string, args: string[], files: Record<string, string>): string {
    const cwd = folderWith({ ...files, kubeconfig: "apiVersion: v1\nkind: Config\n" });
    const env = { HOME: cwd, KUBECONFIG: join(cwd, "kubeconfig") };
    const { status, stdout, stderr } = spawnSync(command, args, { cwd, env, encoding: "utf8" });
    expect(status, stderr).toBe(0);
    return stdout;
  }

  it("checks what helm renders", async () => {
    const chart = {
      "chart/Chart.yaml": "apiVersion: v2\nname: shop\nversion: 1.0.0\n",
      "chart/values.yaml": "workers: 4\n",
      "chart/templates/off.yaml": "# off\n{{ if .Values.extra }}a: 1{{ end }}\n",
      "chart/templates/settings.yaml": documents(
        configMap("name: quoted", "data:\n  workers: {{ quote .Values.workers }}\n"),
        configMap("name: bare", "data:\n  workers: {{ .Values.workers }}\n"),
      ),
    };
    const { results } = validate(["-"], { input: render(await helm, ["template", "shop", "chart"], chart) });
    expect(Object.fromEntries(results.map(({ name, status }) => [name, status]))).toEqual({
      quoted: "valid",
      bare: "invalid",
    });
  });

  it("checks what kustomize builds", async () => {
    const overlay = {
      "kustomization.yaml":
        "resources: [a.yaml]\nconfigMapGenerator: [{name: b, literals: [on=yes]}]\nnamePrefix: shop-\n",
      "a.yaml": runtimeClass("a", "Run_sc"),
    };
    const { results } = validate(["-"], { input: render(await kustomize, ["build", "."], overlay) });
    expect(Object.fromEntries(results.map(({ kind, status }) => [kind, status]))).toEqual({
      ConfigMap: "valid",
      RuntimeClass: "invalid",
    });
  });
});
