/** Packs once and starts one registry, for all the tests that install. */
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import getReleasePlan from "@changesets/get-release-plan";
import type { TestProject } from "vitest/node";
import { firstReleaseTarballs, tarballsIn } from "../../src/pack/first-release.js";
import { packAll, type Tarballs } from "../../src/pack/tarballs.js";
import { packThirdParty } from "../../src/pack/third-party.js";
import { publishedPackages, repositoryRoot } from "../../src/workspace.js";
import { packNextMinor } from "./next-minor.js";
import { startRegistry } from "./registry.js";

declare module "vitest" {
  interface ProvidedContext {
    /** Today's packages, at the versions that the pending changesets give. They have the tag `latest`. */
    tarballs: Tarballs;
    versions: Readonly<Record<string, string>>;
    firstReleaseTarballs: readonly string[];
    registryEnv: NodeJS.ProcessEnv;
  }
}

export default async function publishAll({ provide }: TestProject): Promise<() => void> {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "kubewright-registry-")));
  const [today, next, others] = [join(scratch, "today"), join(scratch, "next"), join(scratch, "others")];
  const { releases } = await getReleasePlan(repositoryRoot);
  const workspace = publishedPackages().map(({ folder, manifest }) => {
    const version = releases.find(({ name }) => name === manifest.name)?.newVersion ?? manifest.version;
    return { folder, manifest: { ...manifest, version } };
  });

  mkdirSync(today);
  const zods = ["node_modules/zod", "internal/toolchains/node_modules/zod-oldest"];
  const [released, tarballs] = await Promise.all([
    firstReleaseTarballs(scratch),
    packAll(today, workspace),
    packThirdParty(
      repositoryRoot,
      others,
      zods.map((path) => join(repositoryRoot, path)),
    ),
  ]);
  await packNextMinor(join(today, "staged"), next);

  const registry = await startRegistry(join(scratch, "registry"));
  await registry.publish([...released, ...tarballsIn(others), ...Object.values(tarballs)]);
  await registry.publish(tarballsIn(next), "next");

  provide("tarballs", tarballs);
  provide("versions", Object.fromEntries(workspace.map(({ manifest }) => [manifest.name, manifest.version])));
  provide("firstReleaseTarballs", released);
  provide("registryEnv", { ...registry.env, pnpm_config_store_dir: join(scratch, "store") });
  return () => {
    registry.stop();
    rmSync(scratch, { recursive: true, force: true });
  };
}
