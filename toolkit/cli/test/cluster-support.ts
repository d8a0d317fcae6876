import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { toYaml } from "@kubewright/manifests";
import type { ApiServer } from "@kubewright/servers";
import { bin, folderWith } from "./run.js";

export const object = (apiVersion: string, kind: string, name: string, namespace?: string, fields = {}) => ({
  apiVersion,
  kind,
  metadata: { name, namespace },
  ...fields,
});
export const namespace = (name: string) => object("v1", "Namespace", name);
export const configMap = (name: string, ns?: string, data = {}) => object("v1", "ConfigMap", name, ns, { data });
export const pod = (name: string, ns?: string) =>
  object("v1", "Pod", name, ns, { spec: { containers: [{ name: "app", image: "app:1" }] } });

export interface Settings {
  readonly cwd?: string;
  readonly kubeconfig?: string;
  readonly preload?: string;
}

/** Starts a command on these objects, with an environment that can lead to no other cluster. */
export function startAgainst(
  server: ApiServer,
  commandLine: string,
  objects: object[],
  { cwd = folderWith({}), kubeconfig = server.kubeconfig, preload = "" }: Settings = {},
) {
  const args = [bin, ...commandLine.split(" "), "--kubeconfig", kubeconfig, ...(objects.length > 0 ? ["-"] : [])];
  const child = spawn(process.execPath, [`--import=data:text/javascript,${preload}`, ...args], {
    cwd,
    env: { HOME: cwd },
  });
  child.stdin.on("error", () => {}).end(toYaml(objects));
  const finished = Promise.all([text(child.stdout).catch(() => ""), text(child.stderr), once(child, "close")]);
  return { child, result: finished.then(([stdout, stderr, [status]]) => ({ status, stdout, stderr })) };
}
