import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { extractFirstRelease } from "../../src/pack/first-release.js";
import { attempt } from "../../src/run.js";
import { repositoryRoot } from "../../src/workspace.js";
import { blocksOf } from "../support/markdown.js";
import { compile, namesPrintedBy, releasedImports, writePrograms } from "../support/programs.js";
import { clients, type Dependencies, install, installedVersion, ours, pulumiSdk } from "../support/project.js";
import { link, scratchFolder, write } from "../support/scratch.js";

const scratch = scratchFolder();
const [released, today] = [join(scratch, "released"), join(scratch, "today")];
const [programs, repository] = [join(scratch, "programs"), join(scratch, "repository")];
const inManual = ["node-v1", "networking-v1", "batch-v1", "autoscaling-v2", "policy-v1", "admissionregistration-v1"];
const withPulumi = (project: string, dependencies: Dependencies) =>
  install(project, "pnpm", { ...dependencies, ...pulumiSdk("pnpm") });
let names: string[];

beforeAll(async () => {
  await Promise.all([
    withPulumi(released, ours([...releasedImports, "cli"], "1.0.0")),
    withPulumi(today, ours([...releasedImports, ...inManual, "cli"])),
    extractFirstRelease(repository, "README.md", "docs", "examples"),
  ]);
  names = await writePrograms(programs, ["released"], released);
});

describe("programs written against 1.0.0, with the code that it generates,", () => {
  const mixed = (name: string, old: readonly string[]) =>
    withPulumi(join(scratch, name), { ...ours(releasedImports), ...ours(old, "1.0.0") });

  it.each([
    ["1.0.0", async () => released],
    ["today's packages", async () => today],
    ["the toolkit of 1.0.0 and today's groups", () => mixed("old-toolkit", ["catalog", "client", "crd", "pulumi"])],
  ])("compile and run on %s", async (_, installed) => {
    const folder = join(await installed(), "programs");
    cpSync(programs, folder, { recursive: true });
    expect(await compile(folder, "newest", { module: "nodenext" })).toEqual([]);
    expect(await namesPrintedBy(["out/main.js"], folder)).toEqual(names);
    expect(names).toEqual(["client", "crd", "generated", "library", "pulumi", "rules"]);
  });

  it.each(clients)("compile and run on 1.0.0 with today's check, client and Pulumi, by %s", async (client) => {
    const dependencies = {
      ...ours(releasedImports, "1.0.0"),
      ...ours(["check", "client", "pulumi"]),
      ...pulumiSdk(client),
    };
    const project = await install(join(scratch, client), client, dependencies);
    const folder = join(project, "programs");
    const withCheck = await writePrograms(folder, ["released", "current"], released);
    expect(["catalog", "crd"].map((peer) => installedVersion(project, "client", "check", peer))).toEqual([
      "1.0.0",
      "1.0.0",
    ]);
    expect(await compile(folder, "newest", { module: "nodenext" })).toEqual([]);
    expect(await namesPrintedBy(["out/main.js"], folder)).toEqual(withCheck);
  });

  // Its `Live` knows only the marks of its own copy, so the types are left out here.
  it("run on today's packages, where the app pins core-utils 1.0.0", async () => {
    const folder = join(await mixed("pinned", ["core-utils"]), "programs");
    cpSync(programs, folder, { recursive: true });
    await compile(folder, "newest", { module: "nodenext", noCheck: true });
    expect(await namesPrintedBy(["out/main.js"], folder)).toEqual(names);
  });
});

it("the manual and the examples of 1.0.0 compile on today's packages", async () => {
  const folder = join(today, "manual");
  const pages = ["README.md", ...readdirSync(join(repository, "docs")).map((page) => `docs/${page}`)];
  const blocks = pages.flatMap((page) =>
    blocksOf(readFileSync(join(repository, page), "utf8")).map(({ code }, index) =>
      write(folder, `${page}.${index}.ts`, code),
    ),
  );
  for (const example of ["pulumi", "web-app"])
    cpSync(join(repository, "examples", example), join(folder, example), { recursive: true });
  link(folder, "vitest", join(repositoryRoot, "node_modules/vitest"));
  expect(blocks.length).toBeGreaterThan(5);
  expect(await compile(folder, "newest", { module: "nodenext", moduleDetection: "force", noEmit: true })).toEqual([]);
});

describe("today's CLI does as that of 1.0.0", () => {
  const namespace = (name: string) => ({ apiVersion: "v1", kind: "Namespace", metadata: { name } });
  const sealed = (value: string) => ({
    apiVersion: "v1",
    kind: "ConfigMap",
    metadata: { name: "flags", namespace: "shop" },
    immutable: true,
    data: { value },
  });
  const files = {
    "bad.json": namespace("Bad"),
    "good.json": namespace("good"),
    "site.json": { apiVersion: "cel.example.com/v1", kind: "Site", metadata: { name: "shop" }, spec: { replicas: 9 } },
    "before.json": sealed("a"),
    "after.json": sealed("b"),
    "objects.ts": `export const team: object = ${JSON.stringify(namespace("team"))};`,
    kubeconfig: "apiVersion: v1\nkind: Config\ncurrent-context: absent\n",
  };
  beforeAll(() => {
    for (const [file, content] of Object.entries(files)) write(repository, file, content);
  });
  const both = (line: string) =>
    Promise.all(
      [released, today].map((project) =>
        attempt(join(project, "node_modules/.bin/kubewright"), line.split(" "), { cwd: repository }),
      ),
    );

  // Reports may gain fields, and their wording may change.
  const withoutWording = (json: string) => JSON.parse(json, (key, value) => (key === "message" ? undefined : value));

  it.each([
    [0, "--kubernetes-version 1.34 --verbose --ignore *.txt --manifests-only examples/manifests objects.ts"],
    [1, "--fail-fast bad.json good.json"],
    [0, "--skip Namespace --warnings-as-errors bad.json"],
    [1, "--reject Namespace --summary-only good.json"],
    [1, "--fail-on-skipped site.json"],
    [1, "--crd ../programs/cel.json site.json"],
    [1, "--against before.json after.json"],
  ])("ends with %i and the same report for validate %s", async (status, line) => {
    const [before, after] = await both(`validate -o json ${line}`);
    expect([before?.status, after?.status]).toEqual([status, status]);
    expect(withoutWording(after?.stdout ?? "")).toMatchObject(withoutWording(before?.stdout ?? ""));
  });

  it.each([
    ...["text", "junit", "tap", "sarif", "github"].map(
      (format) => [1, `validate --output ${format} bad.json`, "metadata.name"] as const,
    ),
    [0, "explain Deployment.spec.replicas", "replicas"],
    [0, "render objects.ts", "name: team"],
    [0, "generate --types-only --out types ../programs/plain.json", "types"],
    [
      2,
      "apply --kubeconfig kubeconfig --context absent -n shop --field-manager ci --dry-run --wait -f good.json",
      "absent",
    ],
  ])("ends with %i for %s", async (status, line, text) => {
    for (const outcome of await both(line)) {
      expect(outcome.stdout + outcome.stderr).toContain(text);
      expect(outcome.status).toBe(status);
    }
  });
});
