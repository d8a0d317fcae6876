import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import type { ApiServer } from "./api-server.js";

/** Runs the server's own kubectl, which can find no other cluster, and gives its output. Objects go to `-f -`. */
export async function kubectl(
  server: ApiServer,
  commandLine: string,
  objects: readonly object[] = [],
): Promise<string> {
  const args = [
    "--kubeconfig",
    server.kubeconfig,
    ...commandLine.split(" "),
    ...(objects.length > 0 ? ["-f", "-"] : []),
  ];
  const child = spawn(server.programs.kubectl, args, { env: { HOME: server.folder, KUBECTL_APPLYSET: "true" } });
  child.stdin.on("error", () => {}).end(objects.map((object) => JSON.stringify(object)).join("\n"));
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  if (status !== 0) throw new Error(`kubectl ${commandLine} failed: ${stderr}`);
  return stdout;
}
