import { spawn } from "node:child_process";
import { isatty } from "node:tty";
import { parseManifests } from "@kubewright/manifests";
import * as z from "zod";
import type { ExecPlugin } from "../config/connection.js";
import { ConfigError, codeOf } from "../errors.js";
import { bearer, type Credential } from "./credential.js";

const execCredential = z.object({
  apiVersion: z.string(),
  status: z.object({
    token: z.string().nullish(),
    clientCertificateData: z.string().nullish(),
    clientKeyData: z.string().nullish(),
    expirationTimestamp: z.string().nullish(),
  }),
});

/** Runs a credential plugin. Its output is secret, so no error quotes it. */
export async function runExecPlugin(plugin: ExecPlugin, signal: AbortSignal): Promise<Credential> {
  const output = await run(plugin, signal);
  let answer: z.infer<typeof execCredential>;
  try {
    answer = execCredential.parse(parseManifests(output)[0]?.object);
  } catch {
    throw failure(plugin, "did not print an ExecCredential in JSON or YAML");
  }
  if (answer.apiVersion !== plugin.apiVersion) throw failure(plugin, `did not answer in ${plugin.apiVersion}`);

  const { token, clientCertificateData: cert, clientKeyData: key, expirationTimestamp } = answer.status;
  if (!token && !(cert && key)) throw failure(plugin, "gave neither a token nor a certificate with its key");
  const expiresAt = expirationTimestamp ? Date.parse(expirationTimestamp) : Number.POSITIVE_INFINITY;
  if (Number.isNaN(expiresAt)) throw failure(plugin, "gave an expirationTimestamp that is not a time");
  return {
    authorization: token ? bearer(token, plugin.command) : undefined,
    certificate: cert && key ? { cert, key } : undefined,
    expiresAt,
  };
}

function run(plugin: ExecPlugin, signal: AbortSignal): Promise<Buffer> {
  const interactive = plugin.interactiveMode !== "Never" && isatty(0);
  if (plugin.interactiveMode === "Always" && !interactive) throw failure(plugin, "needs a terminal");
  const info = {
    apiVersion: plugin.apiVersion,
    kind: "ExecCredential",
    spec: { interactive, cluster: plugin.cluster },
  };

  return new Promise((resolve, reject) => {
    const child = spawn(plugin.command, plugin.args, {
      env: { ...process.env, ...plugin.env, KUBERNETES_EXEC_INFO: JSON.stringify(info) },
      // Plugins talk to the user on stderr, to ask for a login for instance.
      stdio: [interactive ? "inherit" : "ignore", "pipe", "inherit"],
      signal,
    });
    const chunks: Buffer[] = [];
    child.stdout.on("data", (chunk: Buffer) => chunks.push(chunk));
    child.on("error", (error) => {
      child.stdout.destroy();
      if (codeOf(error) !== "ENOENT") reject(failure(plugin, `could not be run (${codeOf(error)})`));
      else reject(failure(plugin, "was not found", plugin.installHint));
    });
    child.on("close", (code, killedBy) => {
      if (code === 0) resolve(Buffer.concat(chunks));
      else reject(failure(plugin, killedBy ? `was ended by ${killedBy}` : `exited with status ${code}`));
    });
  });
}

function failure(plugin: ExecPlugin, problem: string, hint?: string): ConfigError {
  return new ConfigError(`The credential plugin ${plugin.command} ${problem}.${hint ? `\n${hint}` : ""}`);
}
