import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, rm, symlink } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import lockfile from "proper-lockfile";

/** A program is not on this machine and could not be installed. The message says how to get it. */
export class MissingProgramError extends Error {
  override readonly name = "MissingProgramError";
}

/** Returns the `bin` folder of a cached conda-forge environment, installing it on first use. */
export async function condaEnvironment(name: string, packages: readonly string[]): Promise<string> {
  const cache = process.env.XDG_CACHE_HOME || join(homedir(), ".cache");
  const prefix = join(cache, name);
  const bin = join(prefix, "bin");
  if (existsSync(bin)) return bin;

  await mkdir(cache, { recursive: true });
  // One lock for all environments, as they share micromamba's download cache.
  const unlock = await lockfile.lock(join(cache, "kubewright-install"), {
    realpath: false,
    stale: 60_000,
    retries: { retries: 1200, minTimeout: 500, maxTimeout: 500 },
  });
  try {
    if (!existsSync(bin)) await install(prefix, packages);
  } finally {
    await unlock();
  }
  return bin;
}

/** The prefix appears only once it is whole. It is a link because a conda environment cannot be moved. */
async function install(prefix: string, packages: readonly string[]): Promise<void> {
  const folder = await mkdtemp(`${prefix}.`);
  const environment = join(folder, "env");
  const command = ["create", "-y", "-q", "-p", environment, "--override-channels", "-c", "conda-forge", ...packages];
  try {
    await promisify(execFile)("micromamba", command);
  } catch (cause) {
    await rm(folder, { recursive: true, force: true });
    const { code, stderr } = cause as { code?: unknown; stderr?: string };
    const why = code === "ENOENT" ? "micromamba is not on PATH" : `micromamba failed: ${stderr?.trim()}`;
    throw new MissingProgramError(
      `Cannot install ${packages.join(", ")} from conda-forge: ${why}\n` +
        "Install micromamba, or put the programs on PATH or in the folder that KUBEBUILDER_ASSETS names.",
      { cause },
    );
  }
  await rm(prefix, { recursive: true, force: true });
  await symlink(environment, prefix);
}
