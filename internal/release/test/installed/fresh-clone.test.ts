import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { afterAll, beforeAll, describe, expect, inject, it, vi } from "vitest";
import { attempt, run } from "../../src/run.js";
import { publishedPackages, readManifest } from "../../src/workspace.js";
import { type Registry, refuseRemoteRegistries, startRegistry } from "../support/registry.js";
import { copyRepository, scratchFolder, write } from "../support/scratch.js";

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
  const versions = inject("versions");
  const planned = names.map((name) => `${basename(name)}@${versions[name]}`).sort();
  let empty: Registry;
  let registry: Registry;

  beforeAll(async () => {
    empty = await startRegistry(join(scratch, "empty"));
    registry = await startRegistry(join(scratch, "registry"));
    await registry.publish(inject("firstReleaseTarballs").filter((path) => basename(path).startsWith("kubewright-")));
  });
  afterAll(() => {
    empty?.stop();
    registry?.stop();
  });

  const versionOf = (folder: string) => readManifest(join(clone, folder)).version;
  const pnpm = (...args: string[]) => run("pnpm", args, { cwd: clone, env: registry.env });

  async function published({ versionsOf }: Registry): Promise<string[]> {
    const ofPackage = async (name: string) =>
      Object.keys(await versionsOf(name)).map((version) => `${basename(name)}@${version}`);
    return (await Promise.all(names.map(ofPackage))).flat();
  }

  /** Gives what is new in the registry, and the tags that changesets/action would push, each as `node-v1@1.0.0`. */
  async function release(target = registry): Promise<{ added: string[]; tagged: string[] }> {
    const options = { cwd: clone, env: target.env };
    const before = await published(target);
    await refuseRemoteRegistries(options);
    const tagged = (await run("pnpm", ["release"], options)).match(/(?<=New tag:\s+@kubewright\/)\S+/g) ?? [];
    return {
      added: (await published(target)).filter((each) => !before.includes(each)).sort(),
      tagged: [...tagged].sort(),
    };
  }

  const changeset = (folder: string, type: string) =>
    write(clone, `.changeset/${folder}.md`, `---\n"@kubewright/${folder}": ${type}\n---\n\nA change.\n`);

  it("is stopped by this test before it can reach a registry that is not on loopback", async () => {
    const env = { ...registry.env, npm_config_registry: "https://registry.invalid/" };
    await expect(refuseRemoteRegistries({ cwd: clone, env })).rejects.toThrow("not to registry.invalid");
  });

  it("publishes nothing while a changeset is pending", async () => {
    const file = changeset("node-v1", "patch");
    await expect(release(empty)).rejects.toThrow("Changesets are pending");
    rmSync(file);
    expect(await published(empty)).toEqual([]);
  });

  it("follows a version commit that passes the checks, and leaves no changeset", async () => {
    // With no changeset to take, changesets only warns.
    await pnpm("version-packages");
    expect(readdirSync(join(clone, ".changeset"))).toEqual(["config.json"]);
    await pnpm("lint");
    await pnpm("generate", "--check");
    await pnpm("interfaces");
  });

  it("publishes and tags every package where the registry has none", async () => {
    expect(await release(empty)).toEqual({ added: planned, tagged: planned });
    const [nodeV1] = Object.values(await empty.versionsOf("@kubewright/node-v1"));
    const tarball = await (await fetch(nodeV1?.dist.tarball ?? "")).arrayBuffer();
    expect(typesIn(Buffer.from(tarball))).toMatch(describedField);
    expect(await run("git", ["status", "--porcelain", "--", "*.pack*"], { cwd: clone })).toBe("");
  });

  it("publishes what is new where the registry has 1.0.0", async () => {
    const before = await published(registry);
    expect((await release()).added).toEqual(planned.filter((each) => !before.includes(each)));
  });

  it("releases a minor alone, and a major with its direct and indirect dependents", async () => {
    const nextMajor = (folder: string) => `${Number.parseInt(versionOf(folder), 10) + 1}.0.0`;
    const [base, dependent] = [nextMajor("packages/networking-v1"), nextMajor("packages/networking-v1beta1")];
    // The client depends on check, whose peer is the catalog, which depends on every group.
    const majors = [
      "packages/networking-v1beta1",
      "toolkit/catalog",
      "toolkit/check",
      "toolkit/client",
      "toolkit/cli",
    ].map((folder) => `${basename(folder)}@${nextMajor(folder)}`);
    changeset("core-utils", "minor");
    changeset("networking-v1", "major");
    await pnpm("version-packages");

    const { added, tagged } = await release();
    expect(tagged).toEqual(added);
    expect(added).toEqual(expect.arrayContaining(majors));
    expect(added.filter((each) => !each.endsWith(".0.0"))).toEqual([`core-utils@${versionOf("packages/core-utils")}`]);
    expect(added.filter((each) => /-v\d/.test(each))).toEqual([
      `networking-v1@${base}`,
      `networking-v1beta1@${dependent}`,
    ]);
    expect(readFileSync(join(clone, "packages/core-utils/CHANGELOG.md"), "utf8")).toContain("A change.");
    const { dependencies } = (await registry.versionsOf("@kubewright/networking-v1beta1"))[dependent] ?? {};
    expect(dependencies).toMatchObject({ "@kubewright/networking-v1": `^${base}` });
  });
});
