import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, it } from "vitest";
import { attempt, run } from "../src/run.js";
import { itHasAWorkingCli } from "./support/cli-checks.js";
import { copyRepository, scratchFolder } from "./support/scratch.js";

const scratch = scratchFolder();
const repository = join(scratch, "repository");
const project = join(scratch, "project");

describe("npm install git+file://…", () => {
  beforeAll(async () => {
    await copyRepository(repository);
    mkdirSync(project);
    writeFileSync(join(project, "package.json"), "{}");
    const url = `git+${pathToFileURL(repository)}`;
    await run("npm", ["install", "--no-audit", "--no-fund", "--prefer-offline", url], { cwd: project });
  });

  it("brings no other package", () => {
    expect(readdirSync(join(project, "node_modules")).filter((name) => !name.startsWith("."))).toEqual(["kubewright"]);
  });

  itHasAWorkingCli(project);

  it("has the command of the pre-commit hook, which passes other YAML and stops a bad manifest", async () => {
    const hooks = readFileSync(join(repository, ".pre-commit-hooks.yaml"), "utf8");
    const [command = "", ...args] = /entry: (.*)/.exec(hooks)?.[1]?.split(" ") ?? [];
    const hook = (file: string) =>
      attempt(join(project, "node_modules/.bin", command), [...args, file], { cwd: project });
    writeFileSync(join(project, "values.yaml"), "replicas: 2\n");
    writeFileSync(join(project, "team.yaml"), "apiVersion: v1\nkind: Namespace\nmetadata: {name: Bad}\n");
    expect(await hook("values.yaml")).toMatchObject({ status: 0 });
    expect(await hook("team.yaml")).toMatchObject({ status: 1 });
  });
});
