import { realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { inject } from "vitest";
import { run } from "../../src/run.js";
import { readManifest, repositoryRoot } from "../../src/workspace.js";
import { write } from "./scratch.js";

export const clients = ["npm", "pnpm"] as const;
export type Client = (typeof clients)[number];
export type Dependencies = Readonly<Record<string, string>>;

/** Our packages, named without their scope, each at `version` or else at today's. */
export function ours(names: readonly string[], version?: string): Dependencies {
  const scoped = names.map((name) => `@kubewright/${name}`);
  return Object.fromEntries(scoped.map((name) => [name, version ?? inject("versions")[name] ?? "unknown"]));
}

/** Pulumi's SDK as a link to the workspace's, as it has some two hundred dependencies. */
export function pulumiSdk(client: Client): Dependencies {
  const folder = realpathSync(join(repositoryRoot, "internal/release/node_modules/@pulumi/pulumi"));
  return { "@pulumi/pulumi": `${client === "npm" ? "file" : "link"}:${folder}` };
}

/** Makes a project, and installs from the tests' registry. */
export async function install(project: string, client: Client, dependencies: Dependencies): Promise<string> {
  const { version: zod } = readManifest(join(repositoryRoot, "node_modules/zod"));
  write(project, "package.json", { private: true, type: "module", dependencies: { zod, ...dependencies } });
  const flags =
    client === "npm"
      ? ["--no-audit", "--no-fund", "--prefer-offline", "--no-update-notifier"]
      : ["--no-frozen-lockfile", "--config.minimum-release-age=0"];
  await run(client, ["install", "--ignore-scripts", ...flags], { cwd: project, env: inject("registryEnv") });
  return project;
}

/** The version at the end of a chain of packages, each as the one before it finds it. */
export function installedVersion(project: string, ...chain: string[]): string {
  const folder = chain.reduce((from, name) => {
    const entry = createRequire(join(from, "package.json")).resolve(name.includes("/") ? name : `@kubewright/${name}`);
    return entry.replace(/[\\/]dist[\\/](?!.*node_modules).*/, "");
  }, project);
  return readManifest(folder).version;
}
