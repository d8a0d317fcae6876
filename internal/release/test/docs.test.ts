import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { expect, it } from "vitest";
import { attempt } from "../src/run.js";
import { publishedPackages, repositoryRoot } from "../src/workspace.js";
import { blocksOf } from "./support/markdown.js";
import { link, scratchFolder, write } from "./support/scratch.js";

const project = scratchFolder();

const pages = [
  ...["", "docs", "examples"].flatMap((folder) =>
    readdirSync(join(repositoryRoot, folder)).map((file) => join(repositoryRoot, folder, file)),
  ),
  ...publishedPackages().map(({ folder }) => join(folder, "README.md")),
].filter((path) => path.endsWith(".md"));

it("every TypeScript block in the manual compiles as a module of its own", async () => {
  for (const { folder, manifest } of publishedPackages()) link(project, manifest.name, folder);
  for (const name of ["zod", "vitest", "@types/node"]) link(project, name, join(repositoryRoot, "node_modules", name));
  for (const name of ["@pulumi/pulumi", "@pulumi/kubernetes"]) link(project, name, join("node_modules", name));

  const files = pages.flatMap((page) =>
    blocksOf(readFileSync(page, "utf8")).map((code, index) => {
      // A block that opens with a file's name can be imported by the page's other blocks.
      const name = /^\s*\/\/ ([\w.-]+\.ts)\n/.exec(code)?.[1] ?? `${index + 1}.ts`;
      const file = `${relative(repositoryRoot, page).replaceAll("/", "_")}/${name}`;
      write(project, file, code);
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
  write(project, "package.json", JSON.stringify({ type: "module" }));
  write(project, "tsconfig.json", JSON.stringify({ compilerOptions, files }));
  const { status, stdout } = await attempt(join(repositoryRoot, "node_modules/.bin/tsc"), ["-p", "."], {
    cwd: project,
  });
  expect(stdout).toBe("");
  expect(status).toBe(0);
});
