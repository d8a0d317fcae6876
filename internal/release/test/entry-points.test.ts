import { expect, it } from "vitest";
import { attempt } from "../src/run.js";
import { repositoryRoot } from "../src/workspace.js";

it("no source imports an `internal/` path, or writes such an import", async () => {
  const search = [
    "grep",
    "--untracked",
    "-nE",
    "@kubewright/[^/ ]+/internal/|\\}/internal/",
    "--",
    "*/src/*",
    "examples",
  ];
  // git grep ends with 1 when it finds nothing.
  expect(await attempt("git", search, { cwd: repositoryRoot })).toEqual({ status: 1, stdout: "", stderr: "" });
});
