import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { canRunLive, program } from "@kubewright/servers";
import { expect, it } from "vitest";
import { attempt } from "../src/run.js";
import { readManifest, repositoryRoot } from "../src/workspace.js";

const folder = join(repositoryRoot, ".github/workflows");
const workflows = readdirSync(folder).map((file) => join(folder, file));
const actionlint = program("actionlint");

it.runIf(await canRunLive(actionlint))("the workflows pass actionlint", async () => {
  expect(await attempt(await actionlint, workflows, { cwd: repositoryRoot })).toEqual({
    status: 0,
    stdout: "",
    stderr: "",
  });
});

it("the release workflow calls scripts that exist", () => {
  const called = readFileSync(join(folder, "release.yml"), "utf8").match(/(?<=(version|publish): pnpm )\S+/g) ?? [];
  expect(called).toHaveLength(2);
  expect(Object.keys(readManifest(repositoryRoot).scripts ?? {})).toEqual(expect.arrayContaining(called));
});
