import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { basename, join } from "node:path";
import { runServer } from "verdaccio";
import { type RunOptions, run } from "../../src/run.js";
import { publishedPackages } from "../../src/workspace.js";

export interface Registry {
  /** Points npm and pnpm at this registry, and hides the user's own settings and tokens from them. */
  readonly env: NodeJS.ProcessEnv;
  /** A package's manifests by version. */
  versionsOf(
    name: string,
  ): Promise<Record<string, { dependencies?: Record<string, string>; dist: { tarball: string } }>>;
  /** Adds tarballs under a tag. As in any registry, a version that is there already stays as it is. */
  publish(tarballs: readonly string[], tag?: string): Promise<void>;
  stop(): void;
}

/** What `npm publish` sends, without starting npm for each of some hundred packages. */
async function upload(url: string, tarball: string, tag: string): Promise<void> {
  const manifest = JSON.parse(execFileSync("tar", ["-xzOf", tarball, "package/package.json"], { encoding: "utf8" }));
  const { name, version } = manifest;
  const bytes = readFileSync(tarball);
  const file = `${basename(name)}-${version}.tgz`;
  const integrity = `sha512-${createHash("sha512").update(bytes).digest("base64")}`;
  const response = await fetch(url + name.replace("/", "%2f"), {
    method: "PUT",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({
      name,
      "dist-tags": { [tag]: version },
      versions: { [version]: { ...manifest, dist: { integrity, tarball: `${url}${name}/-/${file}` } } },
      _attachments: { [file]: { data: bytes.toString("base64"), length: bytes.length } },
    }),
  });
  const answer = await response.text();
  if (!response.ok && response.status !== 409) throw new Error(`${name}@${version} was not published: ${answer}`);
}

/** A verdaccio on loopback, with no other registry behind it. */
export async function startRegistry(folder: string): Promise<Registry> {
  mkdirSync(folder, { recursive: true });
  const server: Server = await runServer({
    self_path: folder,
    storage: join(folder, "storage"),
    uplinks: {},
    packages: { "**": { access: "$all", publish: "$all" } },
    max_body_size: "50mb",
    web: { enable: false },
    log: { type: "stdout", level: "fatal" },
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const url = `http://${host}/`;
  const npmrc = join(folder, "npmrc");
  writeFileSync(npmrc, `registry=${url}\n@kubewright:registry=${url}\n//${host}/:_authToken=anonymous\n`);

  const inherited = Object.keys(process.env).filter((name) => /^p?npm_config_|_proxy$/i.test(name));
  return {
    env: {
      ...Object.fromEntries(inherited.map((name) => [name, undefined])),
      npm_config_userconfig: npmrc,
      npm_config_registry: url,
      pnpm_config_userconfig: npmrc,
      pnpm_config_registry: url,
      npm_config_cache: join(folder, "npm-cache"),
      pnpm_config_cache_dir: join(folder, "pnpm-cache"),
      // This registry has none of the workspace's own dependencies.
      pnpm_config_verify_deps_before_run: "false",
    },
    versionsOf: async (name) => (await (await fetch(url + name)).json()).versions ?? {},
    async publish(tarballs, tag = "latest") {
      for (const tarball of tarballs) await upload(url, tarball, tag);
    },
    stop: () => void server.close().closeAllConnections(),
  };
}

/** Throws unless every registry that a publish from this workspace could reach is on loopback. */
export async function refuseRemoteRegistries(options: RunOptions): Promise<void> {
  const configured = ["npm", "pnpm"].flatMap((client) =>
    ["registry", "@kubewright:registry"].map((key) => run(client, ["config", "get", key], options)),
  );
  const inManifests = publishedPackages(options.cwd).flatMap(({ manifest }) =>
    Object.entries(manifest.publishConfig ?? {}).flatMap(([key, value]) => (key.endsWith("registry") ? [value] : [])),
  );
  for (const registry of [...(await Promise.all(configured)), ...inManifests]) {
    const hostname = URL.parse(registry.trim())?.hostname;
    if (hostname !== "127.0.0.1") throw new Error(`Tests publish to 127.0.0.1 alone, not to ${hostname}`);
  }
}
