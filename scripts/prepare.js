// Makes the `kubewright` command when npm installs this repository from git.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";

// pnpm runs this script after every install, and npm runs it twice: either way there is nothing left to do.
if (!existsSync("node_modules/.pnpm")) {
  const { packageManager } = JSON.parse(readFileSync("package.json", "utf8"));
  const pnpm = [process.env.npm_execpath, "exec", "--yes", "--global=false", "--", packageManager];
  const cliAndRoot = ["--filter=@kubewright/cli...", "--filter=kubewright"];

  // npm knows nothing of the workspace. pnpm brings the CLI's dependencies, at the lockfile's versions.
  rmSync("node_modules", { recursive: true, force: true });
  execFileSync(process.execPath, [...pnpm, "install", "--frozen-lockfile", "--ignore-scripts", ...cliAndRoot], {
    stdio: "inherit",
  });
  const { bundleCli } = await import("./bundle-cli.js");
  await bundleCli("dist");
}
