import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** What the compiler says of the project in `folder`; nothing when it compiles. */
export function typeErrors(folder: URL): string {
  const compiler = fileURLToPath(new URL("../../../node_modules/.bin/tsc", import.meta.url));
  const { stdout, stderr, status, error } = spawnSync(compiler, ["-p", fileURLToPath(folder)], { encoding: "utf8" });
  return status === 0 ? "" : stdout || stderr || String(error);
}
