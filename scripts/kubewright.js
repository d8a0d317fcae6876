// `pnpm kubewright`: brings the CLI's build up to date, then runs it in the folder where the user stands.
// The files in this folder are plain JavaScript because they run before anything is built.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import { fileURLToPath } from "node:url";

const root = new URL("..", import.meta.url);
const cli = new URL("toolkit/cli/bundle/kubewright.js", root);
const tsc = fileURLToPath(new URL("node_modules/typescript/bin/tsc", root));

if (!existsSync(cli) && process.stderr.isTTY) console.error("Building Kubewright for its first run…");
// Standard input and output are the CLI's, so the compiler gets neither.
const build = spawnSync(process.execPath, [tsc, "-b", "toolkit/cli"], { cwd: root, stdio: ["ignore", 2, 2] });
if (build.status !== 0) {
  console.error("kubewright: the CLI could not be built");
  process.exit(2);
}

const modified = (path) => statSync(new URL(path, root), { throwIfNoEntry: false })?.mtimeMs ?? 0;
const builds = ["packages", "toolkit"].flatMap((folder) =>
  readdirSync(new URL(folder, root)).map((name) => `${folder}/${name}/dist/.tsbuildinfo`),
);
if ([...builds, "pnpm-lock.yaml"].some((path) => modified(path) > modified(cli))) {
  const { bundleCli } = await import("./bundle-cli.js");
  await bundleCli(fileURLToPath(new URL(".", cli)));
}

process.chdir(process.env.INIT_CWD ?? ".");
await import(cli.href);
