import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const compilers = {
  newest: "../../../node_modules/typescript/bin/tsc",
  oldest: "../../toolchains/node_modules/typescript-oldest/bin/tsc",
};

/** What the compiler says of the project in `folder`; nothing when it compiles. */
export function typeErrors(folder: URL, version: keyof typeof compilers = "newest"): string {
  const compiler = fileURLToPath(new URL(compilers[version], import.meta.url));
  const { stdout, stderr, status, error } = spawnSync(process.execPath, [compiler, "-p", fileURLToPath(folder)], {
    encoding: "utf8",
  });
  return status === 0 ? "" : stdout || stderr || String(error);
}
