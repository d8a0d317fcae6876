// `pnpm kubewright`: brings the CLI's build up to date, then runs it in the folder where the user stands.
// The files in this folder are plain JavaScript because they run before anything is built.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

const root = new URL("..", import.meta.url);
const cli = new URL("toolkit/cli/dist/bin.js", root);
const tsc = fileURLToPath(new URL("node_modules/typescript/bin/tsc", root));

if (!existsSync(cli) && process.stderr.isTTY) console.error("Building Kubewright for its first run…");
// Standard input and output are the CLI's, so the compiler gets neither.
const build = spawnSync(process.execPath, [tsc, "-b", "toolkit/cli"], { cwd: root, stdio: ["ignore", 2, 2] });
if (build.status !== 0) {
  console.error("kubewright: the CLI could not be built");
  process.exit(2);
}

process.chdir(process.env.INIT_CWD ?? ".");
await import(cli.href);
