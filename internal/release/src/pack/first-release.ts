import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { run } from "../run.js";
import { repositoryRoot } from "../workspace.js";
import { packThirdParty } from "./third-party.js";

/** The commit that was published as version 1.0.0 of each package. */
export const firstRelease = "630e0a4";

export const tarballsIn = (folder: string): string[] =>
  readdirSync(folder).flatMap((file) => (file.endsWith(".tgz") ? join(folder, file) : []));

/** Puts that commit's files, or those under `paths`, into `folder`. It needs a clone with history. */
export async function extractFirstRelease(folder: string, ...paths: string[]): Promise<void> {
  mkdirSync(folder, { recursive: true });
  await run("git", ["archive", "--output", join(folder, "files.tar"), firstRelease, ...paths], { cwd: repositoryRoot });
  await run("tar", ["-xf", "files.tar"], { cwd: folder });
}

/** The tarballs of 1.0.0 and of what it depends on, built by that commit's own tools and then kept. */
export async function firstReleaseTarballs(scratch: string): Promise<string[]> {
  const kept = join(repositoryRoot, "node_modules/.cache/kubewright", firstRelease);
  if (!existsSync(kept)) {
    const cwd = join(scratch, firstRelease);
    await extractFirstRelease(cwd);
    await run("pnpm", ["install", "--frozen-lockfile", "--prefer-offline", "--ignore-scripts"], { cwd });
    await run(join(cwd, "node_modules/.bin/tsc"), ["-b", "toolkit/cli", "toolkit/pulumi", "internal/release"], { cwd });
    mkdirSync(dirname(kept), { recursive: true });
    const packed = mkdtempSync(kept);
    const pack = 'import { packAll } from "./internal/release/dist/index.js"; await packAll(process.argv[1]);';
    await run(process.execPath, ["--input-type=module", "--eval", pack, packed], { cwd });
    await packThirdParty(cwd, packed);
    rmSync(join(packed, "staged"), { recursive: true });
    renameSync(packed, kept);
  }
  return tarballsIn(kept);
}
