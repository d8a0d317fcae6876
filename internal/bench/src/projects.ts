import { mkdirSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { firstReleaseTarballs, installTarballs, packAll } from "@kubewright/release";

const pinned: Record<string, string> = createRequire(import.meta.url)("../package.json").dependencies;

/** Two projects as users have them: installed by npm, ours from the tarballs, other packages at our pinned versions. */
export async function installProjects(
  folder: string,
  names: { readonly ours: readonly string[]; readonly theirs: readonly string[] },
): Promise<{ ours: string; theirs: string }> {
  mkdirSync(join(folder, "tarballs"));
  const tarballs = await packAll(join(folder, "tarballs"));
  const install = async (side: "ours" | "theirs"): Promise<string> => {
    const dependencies = Object.fromEntries(names[side].map((name) => [name, pinned[name] ?? "*"]));
    await installTarballs(join(folder, side), tarballs, dependencies);
    return join(folder, side);
  };
  return { ours: await install("ours"), theirs: await install("theirs") };
}

/** One of our packages as npm installs it from today's tarballs, and from those of the first release. */
export async function installBothReleases(folder: string, name: string): Promise<{ ours: string; theirs: string }> {
  const { ours, theirs } = await installProjects(folder, { ours: [name], theirs: [] });
  const released = (await firstReleaseTarballs(folder)).flatMap((path) => {
    const [, own] = /^kubewright-(.+)-1\.0\.0\.tgz$/.exec(basename(path)) ?? [];
    return own ? [[`@kubewright/${own}`, path]] : [];
  });
  await installTarballs(theirs, Object.fromEntries(released), { [name]: "*" });
  return { ours, theirs };
}
