import { expect, it } from "vitest";
import { kubewright } from "./run.js";

it("prints its version", () => {
  expect(kubewright(["--version"])).toMatchObject({ status: 0, stdout: expect.stringMatching(/^\d+\.\d+\.\d+/) });
});

it("exits 2 on a flag that it does not know, and escapes it", () => {
  const { status, stderr } = kubewright(["--\x1b[2Jx"]);
  expect(status).toBe(2);
  expect(stderr).toContain("unknown option '--\\u001b[2Jx'");
});
