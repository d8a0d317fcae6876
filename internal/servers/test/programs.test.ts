import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { attach, canRunLive, kubernetesPrograms, MissingProgramError, program } from "../src/index.js";

let folder: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "kubewright-test-"));
});
afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
  rmSync(folder, { recursive: true, force: true });
});

function useBareMachine(): void {
  for (const name of ["PATH", "XDG_CACHE_HOME", "KUBEBUILDER_ASSETS"]) vi.stubEnv(name, folder);
}

it("takes the programs at hand only when their release matches", async () => {
  useBareMachine();
  for (const name of ["kube-apiserver", "kube-controller-manager", "kubectl", "etcd"]) {
    writeFileSync(join(folder, name), "#!/bin/sh\necho Kubernetes v1.33.4\n", { mode: 0o755 });
  }
  expect((await kubernetesPrograms("1.33.4")).apiServer).toBe(join(folder, "kube-apiserver"));
  await expect(kubernetesPrograms("1.34.3")).rejects.toThrow("micromamba is not on PATH");
});

it("skips loudly without the programs, and fails in CI", async () => {
  useBareMachine();
  const write = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  vi.stubEnv("CI", "");
  expect(await canRunLive(program("kustomize"))).toBe(false);
  expect(write).toHaveBeenCalledWith(expect.stringContaining("SKIPPED"));
  vi.stubEnv("CI", "true");
  await expect(canRunLive(program("kustomize"))).rejects.toThrow(MissingProgramError);
}, 30_000);

it("attaches to loopback only, and keeps the token out of its errors", async () => {
  const path = join(folder, "kubeconfig");
  const config = {
    "current-context": "a",
    contexts: [{ name: "a", context: { cluster: "a", user: "a" } }],
    clusters: [{ name: "a", cluster: { server: "https://cluster.invalid" } }],
    users: [{ name: "a", user: { token: "hush" } }],
  };
  writeFileSync(path, JSON.stringify(config));
  await expect(attach(path)).rejects.toThrow("loopback");
  writeFileSync(path, "token: [hush");
  await expect(attach(path)).rejects.toThrow(new Error(`${path} is not valid YAML`));
});

it("ends a daemon when its parent is killed", async () => {
  const daemonModule = new URL("../dist/daemon.js", import.meta.url).href;
  const script = `const { startDaemon } = await import(${JSON.stringify(daemonModule)});
    startDaemon("sh", ["-c", "while echo beat; do sleep 0.05; done"], ${JSON.stringify(folder)});`;
  const parent = spawn(process.execPath, ["--input-type=module", "-e", script]);
  const log = join(folder, "sh.log");
  await expect.poll(() => readFileSync(log, "utf8"), { timeout: 30_000 }).toContain("beat");
  parent.kill("SIGKILL");
  await once(parent, "exit");
  const growth = async () => {
    const before = statSync(log).size;
    await sleep(1000);
    return statSync(log).size - before;
  };
  await expect.poll(growth, { timeout: 10_000 }).toBe(0);
}, 60_000);
