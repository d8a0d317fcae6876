import { cpSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as pods from "@kubewright/core-v1/shared/pods";
import { JOINED_FILE } from "../../src/pack/joined-modules.js";
import { packFolders } from "../../src/pack/tarballs.js";
import { readManifest } from "../../src/workspace.js";

const nextMinor = (version: string): string => version.replace(/(\d+)\.\d+$/, (_, minor) => `${Number(minor) + 1}.0`);

/**
 * Packs the worst that a minor release could do to today's staged packages: core-utils adds a method to `Place`, and
 * core-v1 calls it on each place that another group hands it. `globalThis.laterCalls` counts those calls.
 */
export async function packNextMinor(staged: string, destination: string): Promise<void> {
  mkdirSync(destination);
  const [coreUtils, coreV1] = ["core-utils", "core-v1"].map((name) => {
    const copy = join(destination, name);
    cpSync(join(staged, name), copy, { recursive: true });
    const manifest = readManifest(copy);
    const needed = { "@kubewright/core-utils": `^${nextMinor(readManifest(join(staged, "core-utils")).version)}` };
    const dependencies = manifest.dependencies && { ...manifest.dependencies, ...needed };
    const next = { ...manifest, version: nextMinor(manifest.version), dependencies };
    writeFileSync(join(copy, "package.json"), JSON.stringify(next));
    return copy;
  }) as [string, string];

  const place = join(coreUtils, "dist", JOINED_FILE);
  const method = "later() { globalThis.laterCalls = (globalThis.laterCalls ?? 0) + 1; return this.inside(); }";
  writeFileSync(place, readFileSync(place, "utf8").replace("class Place {", `$& ${method}`));

  const entry = join(coreV1, "dist/shared/pods.js");
  renameSync(entry, join(coreV1, "dist/shared/earlier.js"));
  const source = [
    'import * as earlier from "./earlier.js";',
    "const apply = (rule, _, args) => rule(...args.map((each) => (each && Object.getPrototypeOf(each)?.serverField ? each.later() : each)));",
    'const later = (value) => (typeof value === "function" ? new Proxy(value, { apply }) : value);',
    ...Object.keys(pods).map((name) => `export const ${name} = later(earlier.${name});`),
  ];
  writeFileSync(entry, source.join("\n"));
  await packFolders([coreUtils, coreV1], destination);
}
