import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { publishedPackages, repositoryRoot } from "../../src/workspace.js";

export interface Block {
  readonly language: string;
  readonly code: string;
  /** The line of its opening fence. */
  readonly line: number;
  /** The file that its first line names in a comment. */
  readonly file: string | undefined;
}

export function fencedBlocks(markdown: string): Block[] {
  return [...markdown.matchAll(/^ *```(\w*).*\n([\s\S]*?)^ *```/gm)].map(
    ({ 1: language = "", 2: code = "", index }) => ({
      language,
      code,
      line: markdown.slice(0, index).split("\n").length,
      file: /^\s*(?:\/\/|#) ([\w./-]+\.(?:ts|json|ya?ml))\n/.exec(code)?.[1],
    }),
  );
}

/** A page's TypeScript blocks. Each is pushed down to its own line in the page, so that tsc's positions are the page's. */
export function blocksOf(markdown: string): Block[] {
  return fencedBlocks(markdown)
    .filter(({ language }) => language === "ts" || language === "typescript")
    .map((block) => ({ ...block, code: "\n".repeat(block.line) + block.code }));
}

/** The manual, each page with its path from the repository's root. */
export function manualPages(): { page: string; markdown: string }[] {
  return [
    ...["", "docs", "examples"].flatMap((folder) =>
      readdirSync(join(repositoryRoot, folder)).map((file) => join(repositoryRoot, folder, file)),
    ),
    ...publishedPackages().map(({ folder }) => join(folder, "README.md")),
  ]
    .filter((path) => path.endsWith(".md"))
    .map((path) => ({ page: relative(repositoryRoot, path), markdown: readFileSync(path, "utf8") }));
}

export const commandsOf = ({ language, code }: Block): string[] => (language === "sh" ? code.trim().split("\n") : []);

/** Whether a command works on a clone of this repository, as a contributor's do. */
export const isForClone = (command: string): boolean => /^(\w+=\S+ )?(npx -y pnpm@|pnpm (?!kubewright))/.test(command);
