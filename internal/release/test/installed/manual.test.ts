/** Follows each page from top to bottom, as a reader would, with the packages from the tests' registry. */
import { once } from "node:events";
import { cpSync, readFileSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { basename, delimiter, dirname, join } from "node:path";
import { type ApiServer, canRunLive, kubectl, kubernetesPrograms, program, startApiServer } from "@kubewright/servers";
import { afterAll, beforeAll, describe, expect, inject, it } from "vitest";
import { attempt, run } from "../../src/run.js";
import { publishedPackages, repositoryRoot } from "../../src/workspace.js";
import { hasProgram } from "../support/debian.js";
import { type Block, commandsOf, fencedBlocks, isForClone, manualPages } from "../support/markdown.js";
import { install, ours, pulumiSdk } from "../support/project.js";
import { link, scratchFolder, write } from "../support/scratch.js";

const scratch = scratchFolder();
const fixtures = join(import.meta.dirname, "../manual");
const programs = [program("helm", "kubernetes-helm"), program("kustomize"), program("actionlint")];
const canRun = (await canRunLive(kubernetesPrograms(), ...programs)) && (await hasProgram("pre-commit"));

/** The registry lacks these, so they lie in the folder above each page's. */
const LINKED = / (typescript|@types\/node|vitest@4)(?= |$)/g;

/** What judges a file that no command of its page reads. */
const JUDGES: Record<string, (code: string) => string[]> = {
  "manifests.yml": (code) => ["actionlint", ...(code.match(/(?<=- run: ).*/g) ?? [])],
  ".gitlab-ci.yml": (code) => [...(code.match(/(?<=- )npx .*/g) ?? []), "grep -q '<testcase' kubewright.xml"],
  ".pre-commit-config.yaml": () => ["pre-commit validate-config .pre-commit-config.yaml"],
  "kubewright.yaml": () => ["kubewright validate ."],
};

const pages = manualPages().map(({ page, markdown }) => ({ page, blocks: fencedBlocks(markdown) }));
// The groups' READMEs come from one template, so one stands for all.
const followed = pages.filter(
  ({ page, blocks }) =>
    !/^packages\/(?!node-v1\/).*-v\d/.test(page) &&
    blocks.some((block) => block.file || block.language === "console" || !commandsOf(block).every(isForClone)),
);

it("has no block that nothing tries", () => {
  const isTried = ({ language, file }: Block) => file || ["ts", "sh", "console", "text"].includes(language);
  const untried = pages.flatMap(({ page, blocks }) =>
    blocks.flatMap((one) => (isTried(one) ? [] : `${page}:${one.line}`)),
  );
  expect(untried).toEqual([]);
});

describe.runIf(canRun)("the commands of", () => {
  let server: ApiServer;
  let env: NodeJS.ProcessEnv;
  let site: string;
  const downloads = createServer(({ url }, response) => {
    if (url?.endsWith("/crds.yaml")) response.end(readFileSync(join(fixtures, "crds/backup.yaml")));
    else response.writeHead(404).end();
  });

  beforeAll(async () => {
    const names = publishedPackages().map(({ folder }) => basename(folder));
    [server] = await Promise.all([startApiServer(), install(scratch, "npm", { ...ours(names), ...pulumiSdk("npm") })]);
    for (const name of ["vitest", "@types/node"]) link(scratch, name, join(repositoryRoot, "node_modules", name));
    for (const [name, path] of Object.entries({ tsc: "typescript/bin/tsc", vitest: "vitest/vitest.mjs" }))
      symlinkSync(join(repositoryRoot, "node_modules", path), join(scratch, "node_modules/.bin", name));
    await kubectl(server, "create namespace shop");
    await run(
      server.programs.kubectl,
      ["--kubeconfig", server.kubeconfig, "--cache-dir", scratch, "create", "-f", "crds"],
      { cwd: fixtures },
    );
    await once(downloads.listen(0, "127.0.0.1"), "listening");
    site = `http://127.0.0.1:${(downloads.address() as AddressInfo).port}`;
    const folders = [server.programs.kubectl, ...(await Promise.all(programs))].map(dirname);
    env = {
      ...inject("registryEnv"),
      PATH: [join(scratch, "node_modules/.bin"), ...folders, process.env.PATH].join(delimiter),
      KUBECONFIG: server.kubeconfig,
      KUBECACHEDIR: join(scratch, "kube-cache"),
      KUBEWRIGHT_CATALOG: site,
      KUBEWRIGHT_CACHE_DIR: join(scratch, "cache"),
      PRE_COMMIT_HOME: join(scratch, "pre-commit"),
      npm_config_audit: "false",
      npm_config_update_notifier: "false",
    };
  });
  afterAll(async () => {
    downloads.close();
    await server?.stop();
  });

  async function readersFolder(page: string, blocks: Block[]): Promise<string> {
    if (page.startsWith("examples/")) return join(repositoryRoot, "examples");
    const cwd = join(scratch, page.replace(/\W/g, "-"), "shop");
    write(cwd, ".gitignore", "node_modules\n");
    if (blocks[0]?.code.startsWith("npm init")) return cwd;
    for (const source of [join(repositoryRoot, "examples/repository"), fixtures])
      cpSync(source, cwd, { recursive: true });
    write(cwd, "package.json", { private: true, type: "module" });
    const git = (line: string) => run("git", line.split(" "), { cwd });
    await git("init");
    await git("add --all");
    await git("-c user.name=test -c user.email= -c commit.gpgSign=false commit --no-verify --message=Start");
    await git("update-ref refs/remotes/origin/main HEAD");
    return cwd;
  }

  function shell(command: string, folder: string) {
    const line = command
      .replace("pnpm kubewright", "kubewright")
      .replace("https://example.com", site)
      .replace(" @pulumi/pulumi", ` ${pulumiSdk("npm")["@pulumi/pulumi"]} --ignore-scripts`)
      .replace(LINKED, "");
    const cwd = command.includes(" examples/") ? repositoryRoot : folder;
    return attempt("bash", ["-o", "pipefail", "-c", line], { cwd, env });
  }

  async function follow(block: Block, folder: string): Promise<void> {
    const { language, code, file } = block;
    if (file) write(folder, file, code);
    const judges = JUDGES[basename(file ?? "")]?.(code) ?? [];
    for (const command of [...judges, ...commandsOf(block).filter((one) => !isForClone(one))]) {
      const { status, stdout, stderr } = await shell(command, folder);
      const successes = command.includes("kubewright diff") ? [0, 1] : [0];
      expect.soft(successes, `${command}\n${stdout}${stderr}`).toContain(status);
    }
    if (language !== "console") return;
    const [, command = "", shown = ""] = /^\$ (.*)\n([\s\S]*)/.exec(code) ?? [];
    const { stdout, stderr } = await shell(command, folder);
    const read = (text: string) => (shown.startsWith("{") ? JSON.parse(text) : text);
    expect.soft(read(stdout + stderr), command).toEqual(read(shown));
  }

  it.each(followed)("$page", async ({ page, blocks }) => {
    const folder = await readersFolder(page, blocks);
    for (const block of blocks) await follow(block, folder);
  });
});
