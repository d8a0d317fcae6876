import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";

it("compiles right uses and refuses wrong ones", { timeout: 120_000 }, () => {
  const compiler = fileURLToPath(new URL("../../../node_modules/.bin/tsc", import.meta.url));
  const { stdout, status } = spawnSync(compiler, ["-p", fileURLToPath(new URL("types", import.meta.url))], {
    encoding: "utf8",
  });
  expect({ stdout, status }).toEqual({ stdout: "", status: 0 });
});
