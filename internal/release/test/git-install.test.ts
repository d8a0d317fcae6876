import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, it } from "vitest";
import { attempt, run } from "../src/run.js";
import { readManifest, repositoryRoot } from "../src/workspace.js";
import { itHasAWorkingCli } from "./support/cli-checks.js";
import { hasProgram } from "./support/debian.js";
import { copyRepository, scratchFolder, write } from "./support/scratch.js";

const scratch = scratchFolder();
const repository = join(scratch, "repository");
const project = join(scratch, "project");
const hasPreCommit = await hasProgram("pre-commit");
beforeAll(() => copyRepository(repository));

describe("npm install git+file://…", () => {
  beforeAll(async () => {
    write(project, "package.json", {});
    const url = `git+${pathToFileURL(repository)}`;
    await run("npm", ["install", "--no-audit", "--no-fund", "--prefer-offline", url], { cwd: project });
  });

  it("brings no other package", () => {
    expect(readdirSync(join(project, "node_modules")).filter((name) => !name.startsWith("."))).toEqual(["kubewright"]);
  });

  itHasAWorkingCli(project, readManifest(join(repositoryRoot, "toolkit/cli")).version);
});

it.runIf(hasPreCommit)("pre-commit installs the hook, which passes other YAML and stops a bad manifest", async () => {
  const cwd = join(scratch, "manifests");
  const rev = (await run("git", ["rev-parse", "HEAD"], { cwd: repository })).trim();
  // Without "system", pre-commit may download a Node of its own.
  const hooks = [{ id: "kubewright", language_version: "system" }];
  write(cwd, ".pre-commit-config.yaml", { repos: [{ repo: repository, rev, hooks }] });
  write(cwd, "values.yaml", "replicas: 2\n");
  write(cwd, "team.yaml", "apiVersion: v1\nkind: Namespace\nmetadata: {name: Bad}\n");
  await run("git", ["init"], { cwd });
  const env = { PRE_COMMIT_HOME: join(scratch, "pre-commit") };
  const hook = (file: string) => attempt("pre-commit", ["run", "--files", file], { cwd, env });
  expect(await hook("values.yaml")).toMatchObject({ status: 0, stdout: expect.stringContaining("Passed") });
  expect(await hook("team.yaml")).toMatchObject({ status: 1, stdout: expect.stringContaining("metadata.name") });
});
