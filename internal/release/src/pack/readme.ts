import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { repositoryRoot } from "../workspace.js";

const relativeLink = /\[((?:[^[\]]|\[[^\]]*\])*)\]\((?![a-z]+:|#)([^)#\s]+)(#[^)\s]*)?\)/g;

/** Writes a package's README, and the manual's pages that it names. A link to any other file becomes plain text. */
export function writeReadme(folder: string, target: string): void {
  const readme = join(folder, "README.md");
  const named = readFileSync(readme, "utf8").match(/\bdocs\/[\w-]+\.md/g) ?? [];
  const pages = named.filter((page) => existsSync(join(repositoryRoot, page)));
  const packedAs = new Map([
    [readme, join(target, "README.md")],
    ...pages.map((page) => [join(repositoryRoot, page), join(target, page)] as const),
  ]);
  for (const [source, packed] of packedAs) {
    const text = readFileSync(source, "utf8").replace(relativeLink, (_, label: string, path: string, anchor = "") => {
      const linked = packedAs.get(resolve(dirname(source), path));
      return linked ? `[${label}](${relative(dirname(packed), linked)}${anchor})` : label;
    });
    mkdirSync(dirname(packed), { recursive: true });
    writeFileSync(packed, text);
  }
}
