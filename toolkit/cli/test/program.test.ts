import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, it } from "vitest";
import { bin, kubewright } from "./run.js";

it("prints its version", () => {
  expect(kubewright(["--version"])).toMatchObject({ status: 0, stdout: expect.stringMatching(/^\d+\.\d+\.\d+/) });
});

it("exits 2 on a flag that it does not know, and escapes it", () => {
  const { status, stderr } = kubewright(["--\x1b[2Jx"]);
  expect(status).toBe(2);
  expect(stderr).toContain("unknown option '--\\u001b[2Jx'");
});

it("does not crash when nobody reads its help", async () => {
  const child = spawn(process.execPath, [bin, "--help"]);
  child.stdout.destroy();
  expect(await once(child, "exit")).toEqual([0, null]);
});
