import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { attempt } from "../src/run.js";
import { publishedPackages, readManifest, repositoryRoot } from "../src/workspace.js";
import { blocksOf, commandsOf, fencedBlocks, isForClone, manualPages } from "./support/markdown.js";
import { link, scratchFolder, write } from "./support/scratch.js";

const project = scratchFolder();

const pages = manualPages();

it("every TypeScript block in the manual compiles as a module of its own", async () => {
  for (const { folder, manifest } of publishedPackages()) link(project, manifest.name, folder);
  for (const name of ["zod", "vitest", "@types/node"]) link(project, name, join(repositoryRoot, "node_modules", name));
  for (const name of ["@pulumi/pulumi", "@pulumi/kubernetes"]) link(project, name, join("node_modules", name));

  const files = pages.flatMap(({ page, markdown }) =>
    blocksOf(markdown).map(({ code, file: name }, index) => {
      // A block that opens with a file's name can be imported by the page's other blocks.
      const file = `${page.replaceAll("/", "_")}/${name ?? `${index + 1}.ts`}`;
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

it("every link leads to a file, and to a heading in it", () => {
  const anchorsIn = (path: string) =>
    (readFileSync(path, "utf8").match(/(?<=^#+ ).*/gm) ?? []).map((heading) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const broken = pages.flatMap(({ page, markdown }) =>
    (markdown.match(/(?<=\]\()(?!https:)[^)\s]+/g) ?? []).flatMap((target) => {
      const [file, anchor] = target.split("#");
      const path = join(repositoryRoot, file ? join(dirname(page), file) : page);
      return existsSync(path) && (!anchor || anchorsIn(path).includes(anchor)) ? [] : `${page}: ${target}`;
    }),
  );
  expect(broken).toEqual([]);
});

// These run for minutes, change the clone or publish, so they are not run here.
it("every command for a clone names a script, and the tester and the benchmark take their flags", async () => {
  const scripts = readManifest(repositoryRoot).scripts ?? {};
  const commands = pages.flatMap(({ markdown }) => fencedBlocks(markdown).flatMap(commandsOf).filter(isForClone));
  expect(commands).not.toEqual([]);
  for (const command of commands) {
    const [name = "", ...args] = command.replace(/^.*?pnpm\S* (--filter \S+ )?| +#.*/g, "").split(" ");
    expect(Object.keys(scripts), command).toContain(name);
    if (!["conformance", "sequences", "deploys", "bench"].includes(name)) continue;
    const main = scripts[name]?.split(" ").at(-1) ?? "";
    const outcome = await attempt(process.execPath, [main, ...args, "--help"], { cwd: repositoryRoot });
    expect(outcome, command).toMatchObject({ status: 0, stderr: "" });
  }
});
