import { mkdirSync, readdirSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { expect, it } from "vitest";
import { attempt } from "../src/run.js";
import { publishedPackages, repositoryRoot } from "../src/workspace.js";
import { scratchFolder } from "./support/scratch.js";

const project = scratchFolder();

const pages = [
  ...["", "docs", "examples"].flatMap((folder) =>
    readdirSync(join(repositoryRoot, folder)).map((file) => join(repositoryRoot, folder, file)),
  ),
  ...publishedPackages().map(({ folder }) => join(folder, "README.md")),
].filter((path) => path.endsWith(".md"));

function write(path: string, text: string): void {
  mkdirSync(dirname(join(project, path)), { recursive: true });
  writeFileSync(join(project, path), text);
}

function link(name: string, folder: string): void {
  const path = join(project, "node_modules", name);
  mkdirSync(dirname(path), { recursive: true });
  symlinkSync(realpathSync(folder), path);
}

/** Each block is pushed down to its own line in the page, so that tsc's positions are the page's. */
function blocksOf(markdown: string): string[] {
  return [...markdown.matchAll(/^ *```(?:ts|typescript)\b.*\n([\s\S]*?)^ *```/gm)].map(
    ({ 1: code, index }) => "\n".repeat(markdown.slice(0, index).split("\n").length) + code,
  );
}

it("every TypeScript block in the manual compiles as a module of its own", async () => {
  for (const { folder, manifest } of publishedPackages()) link(manifest.name, folder);
  for (const name of ["zod", "vitest", "@types/node"]) link(name, join(repositoryRoot, "node_modules", name));
  for (const name of ["@pulumi/pulumi", "@pulumi/kubernetes"]) link(name, join("node_modules", name));

  const files = pages.flatMap((page) =>
    blocksOf(readFileSync(page, "utf8")).map((code, index) => {
      const file = `${relative(repositoryRoot, page).replaceAll("/", "_")}.${index + 1}.ts`;
      write(file, code);
      return file;
    }),
  );
  expect(files.length).toBeGreaterThan(publishedPackages().length);

  const compilerOptions = {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    target: "es2023",
    module: "nodenext",
    moduleDetection: "force",
    types: ["node"],
  };
  write("package.json", JSON.stringify({ type: "module" }));
  write("tsconfig.json", JSON.stringify({ compilerOptions, files }));
  const { status, stdout } = await attempt(join(repositoryRoot, "node_modules/.bin/tsc"), ["-p", "."], {
    cwd: project,
  });
  expect(stdout).toBe("");
  expect(status).toBe(0);
});
