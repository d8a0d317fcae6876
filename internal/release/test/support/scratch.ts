import { cpSync, existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll } from "vitest";
import { run } from "../../src/run.js";
import { repositoryRoot } from "../../src/workspace.js";

/** A folder outside the checkout, deleted after the file's tests. */
export function scratchFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "kubewright-release-")));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Writes text, or anything else as JSON, and gives the file's path. */
export function write(folder: string, path: string, content: string | object): string {
  const file = join(folder, path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, typeof content === "string" ? content : JSON.stringify(content));
  return file;
}

/** Makes `folder` the package `name` of a project. */
export function link(project: string, name: string, folder: string): void {
  const path = join(project, "node_modules", name);
  mkdirSync(dirname(path), { recursive: true });
  symlinkSync(realpathSync(folder), path);
}

/** Makes `folder` a repository that is like a fresh clone, but has the changes not yet committed too. */
export async function copyRepository(folder: string): Promise<void> {
  const listed = await run("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], {
    cwd: repositoryRoot,
  });
  const files = listed.split("\0").filter((file) => file && existsSync(join(repositoryRoot, file)));
  for (const file of files) cpSync(join(repositoryRoot, file), join(folder, file));

  const git = (...args: string[]) => run("git", args, { cwd: folder });
  await git("init", "--initial-branch=main");
  const settings = { "user.name": "test", "user.email": "", "commit.gpgSign": "false", "tag.gpgSign": "false" };
  for (const setting of Object.entries(settings)) await git("config", ...setting);
  await git("add", "--all");
  await git("commit", "--no-verify", "--message=Copy");
}
