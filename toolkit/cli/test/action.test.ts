import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseManifests } from "@kubewright/manifests";
import { expect, it } from "vitest";
import { bin, folderWith } from "./run.js";
import { runtimeClass } from "./samples.js";

interface Action {
  inputs: Record<string, { default: string }>;
  runs: { steps: { run: string; env: Record<string, string> }[] };
}

/** Runs the action's last step as GitHub does, with the command already built. */
function runAction(given: Record<string, string>, cwd: string) {
  const action = parseManifests(readFileSync(new URL("../../../action.yml", import.meta.url)))[0]
    ?.object as unknown as Action;
  const { run = "", env = {} } = action.runs.steps.at(-1) ?? {};
  const filled = Object.entries(env).map(([name, text]) => {
    const input = /inputs\.([\w-]+)/.exec(text)?.[1] ?? "";
    return [name, given[input] ?? action.inputs[input]?.default];
  });
  const folder = folderWith({});
  symlinkSync(dirname(bin), join(folder, "dist"));
  const settings = { PATH: process.env.PATH, GITHUB_ACTION_PATH: folder, ...Object.fromEntries(filled) };
  return spawnSync("bash", ["--noprofile", "--norc", "-eo", "pipefail", "-c", run], {
    cwd,
    env: settings,
    encoding: "utf8",
  });
}

it("the action annotates faults, takes its inputs as text, and fails on nothing to check", () => {
  const cwd = folderWith({ "-a $(touch ran).yaml": runtimeClass("a", "Run_sc"), "b.yaml": runtimeClass("b") });
  expect(runAction({ paths: "-a $(touch ran).yaml\nb.yaml\n", "kubernetes-version": "1.33" }, cwd)).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(
      /^::error file=-a \$\(touch ran\).yaml,line=5,.*\n2 objects checked as Kubernetes 1.33/,
    ),
  });
  expect(existsSync(join(cwd, "ran"))).toBe(false);
  expect(runAction({ args: "--skip node.k8s.io/*\n--verbose" }, cwd).status).toBe(0);
  expect(runAction({}, folderWith({})).status).toBe(2);
});
