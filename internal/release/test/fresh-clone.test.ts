import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { attempt, run } from "../src/run.js";
import { publishedPackages, readManifest } from "../src/workspace.js";
import { type Registry, refuseRemoteRegistries, startRegistry } from "./support/registry.js";
import { copyRepository, scratchFolder } from "./support/scratch.js";

// The tests follow one clone from its first command to its third release, so each builds on those before it.
const scratch = scratchFolder();
const clone = join(scratch, "clone");
beforeAll(() => copyRepository(clone));
// pnpm sets this for the script that runs these tests. Inherited, it would keep the clone from installing.
vi.stubEnv("pnpm_config_verify_deps_before_run", undefined);

const describedField = /\*\/\s+handler: string/;
const typesIn = (tarball: Buffer) =>
  execFileSync("tar", ["-xzOf", "-", "package/dist/generated/types.d.ts"], { input: tarball, encoding: "utf8" });

describe("pnpm kubewright", () => {
  it("installs, builds and validates the examples, printing the report alone", async () => {
    const stdout = await run("pnpm", ["kubewright", "validate", "--output", "json", "examples"], { cwd: clone });
    const { summary } = JSON.parse(stdout);
    expect(summary.invalid).toBe(0);
    expect(summary.valid).toBeGreaterThan(0);
    expect(await run("git", ["status", "--porcelain"], { cwd: clone })).toBe("");
  });

  it("reads paths from where the user stands, and ends with the CLI's exit code", async () => {
    writeFileSync(join(scratch, "bad.yaml"), "apiVersion: v1\nkind: Namespace\nmetadata: {name: Bad}\n");
    const validate = (path: string) => attempt("pnpm", ["-C", clone, "kubewright", "validate", path], { cwd: scratch });
    expect(await validate("bad.yaml")).toMatchObject({ status: 1, stdout: expect.stringContaining("metadata.name") });
    expect(await validate("missing.yaml")).toMatchObject({ status: 2 });
  });
});

describe("pnpm pack", () => {
  it("attaches the field descriptions in a package's folder too", async () => {
    const tarball = join(scratch, "node-v1.tgz");
    await run("pnpm", ["build"], { cwd: clone });
    await run("pnpm", ["pack", "--out", tarball], { cwd: join(clone, "packages/node-v1") });
    expect(typesIn(readFileSync(tarball))).toMatch(describedField);
  });
});

describe("pnpm release", () => {
  const names = publishedPackages().map(({ manifest }) => manifest.name);
  let registry: Registry;

  beforeAll(async () => {
    mkdirSync(join(scratch, "registry"));
    registry = await startRegistry(join(scratch, "registry"));
    const pending = readdirSync(join(clone, ".changeset")).filter((file) => file.endsWith(".md"));
    for (const file of pending) rmSync(join(clone, ".changeset", file));
  });
  afterAll(() => registry?.stop());

  const versionOf = (folder: string) => readManifest(join(clone, folder)).version;

  async function published(): Promise<string[]> {
    const ofPackage = async (name: string) =>
      Object.keys(await registry.versionsOf(name)).map((version) => `${basename(name)}@${version}`);
    return (await Promise.all(names.map(ofPackage))).flat();
  }

  /** Gives what is new in the registry, as `node-v1@1.0.0`. */
  async function release(): Promise<string[]> {
    const { env } = registry;
    const before = await published();
    await refuseRemoteRegistries({ cwd: clone, env });
    await run("pnpm", ["release"], { cwd: clone, env });
    return (await published()).filter((each) => !before.includes(each)).sort();
  }

  async function bump(folder: string, type: "minor" | "major"): Promise<void> {
    writeFileSync(join(clone, ".changeset/change.md"), `---\n"@kubewright/${folder}": ${type}\n---\n\nA change.\n`);
    await run("pnpm", ["version-packages"], { cwd: clone, env: registry.env });
  }

  it("is stopped by this test before it can reach a registry that is not on loopback", async () => {
    const env = { ...registry.env, npm_config_registry: "https://registry.invalid/" };
    await expect(refuseRemoteRegistries({ cwd: clone, env })).rejects.toThrow("not to registry.invalid");
  });

  it("publishes every package, with the field descriptions", async () => {
    const expected = publishedPackages().map(({ folder, manifest }) => `${basename(folder)}@${manifest.version}`);
    expect(await release()).toEqual(expected.sort());

    const [nodeV1] = Object.values(await registry.versionsOf("@kubewright/node-v1"));
    const tarball = await (await fetch(nodeV1?.dist.tarball ?? "")).arrayBuffer();
    expect(typesIn(Buffer.from(tarball))).toMatch(describedField);
    expect(await run("git", ["status", "--porcelain", "packages", "toolkit"], { cwd: clone })).toBe("");
  });

  it("releases node-v1 alone for a changeset on node-v1", async () => {
    await bump("node-v1", "minor");
    const released = `node-v1@${versionOf("packages/node-v1")}`;
    expect(await release()).toEqual([released]);
    expect(await run("git", ["tag"], { cwd: clone })).toContain(`@kubewright/${released}\n`);
    expect(readFileSync(join(clone, "packages/node-v1/CHANGELOG.md"), "utf8")).toContain("A change.");
  });

  it("forces a major of the direct and indirect dependents of a major", async () => {
    const nextMajor = (folder: string) => `${Number.parseInt(versionOf(folder), 10) + 1}.0.0`;
    const [base, dependent] = [nextMajor("packages/networking-v1"), nextMajor("packages/networking-v1beta1")];
    const expected = ["toolkit/catalog", "toolkit/cli", "packages/networking-v1", "packages/networking-v1beta1"].map(
      (folder) => `${basename(folder)}@${nextMajor(folder)}`,
    );

    await bump("networking-v1", "major");
    expect(await release()).toEqual(expected);
    const { dependencies } = (await registry.versionsOf("@kubewright/networking-v1beta1"))[dependent] ?? {};
    expect(dependencies).toMatchObject({ "@kubewright/networking-v1": `^${base}` });
  });
});
