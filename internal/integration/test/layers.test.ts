import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseSync } from "rolldown/utils";
import { describe, expect, it } from "vitest";

const root = fileURLToPath(new URL("../../..", import.meta.url));
const GROUPS = readdirSync(join(root, "packages"));
const BASE = ["core-utils", "meta-v1"];

/** What each package of the toolkit may import, besides core-utils and meta-v1. Each stands on those above it. */
const LAYERS = {
  manifests: [],
  emit: [],
  cel: [],
  catalog: GROUPS,
  crd: ["apiextensions-v1", "cel", "emit"],
  merge: [],
  check: ["catalog", "cel", "crd", "merge"],
  sources: ["manifests"],
  pulumi: ["check"],
  client: ["check", "manifests", "merge"],
  controller: ["client"],
  sandbox: [...GROUPS, "catalog", "cel", "check", "client", "crd", "manifests", "merge"],
  preflight: [...GROUPS, "catalog", "check", "client", "merge", "sandbox"],
  cli: ["catalog", "check", "client", "crd", "emit", "manifests", "preflight", "sources"],
};
const RUN_IN_A_BROWSER = ["emit", "cel", "catalog", "crd", "merge", "check"];

function sourcesOf(folder) {
  const files = readdirSync(join(root, folder, "src"), { recursive: true }).filter((file) => file.endsWith(".ts"));
  return files.map((file) => ({ file, text: readFileSync(join(root, folder, "src", file), "utf8") }));
}

function importsOf(folder) {
  return sourcesOf(folder).flatMap(({ file, text }) => {
    const { staticImports, staticExports, dynamicImports } = parseSync(file, text).module;
    const stated = [...staticImports, ...staticExports.flatMap(({ entries }) => entries)];
    const computed = dynamicImports.map(({ moduleRequest: { start, end } }) => text.slice(start, end));
    return [
      ...stated.flatMap(({ moduleRequest }) => moduleRequest?.value ?? []),
      ...computed.flatMap((request) => /^"(.*)"$/.exec(request)?.[1] ?? []),
    ];
  });
}

const siblingsOf = (folder) => importsOf(folder).flatMap((name) => /^@kubewright\/([\w-]+)/.exec(name)?.[1] ?? []);
const manifestOf = (name) => JSON.parse(readFileSync(join(root, name, "package.json"), "utf8"));
const folderOf = (name) => (existsSync(join(root, "packages", name)) ? `packages/${name}` : `toolkit/${name}`);

/** The packages of ours that installing one brings. */
function installedWith(name) {
  const own = Object.keys(manifestOf(folderOf(name)).dependencies ?? {}).filter((one) =>
    one.startsWith("@kubewright/"),
  );
  return own.map((one) => one.slice("@kubewright/".length)).flatMap((one) => [one, ...installedWith(one)]);
}

describe("imports point one way", () => {
  it("knows every package of the toolkit, each after what it stands on", () => {
    const names = Object.keys(LAYERS);
    expect(names.toSorted()).toEqual(readdirSync(join(root, "toolkit")).sort());
    for (const [index, name] of names.entries()) {
      expect(LAYERS[name].filter((below) => names.indexOf(below) >= index)).toEqual([]);
    }
  });

  it.each(Object.entries(LAYERS))("%s", (name, allowed) => {
    expect(siblingsOf(`toolkit/${name}`).filter((one) => ![...BASE, ...allowed].includes(one))).toEqual([]);
  });

  it("keeps the groups to each other and zod", () => {
    const foreign = GROUPS.flatMap((name) => importsOf(`packages/${name}`)).filter(
      (name) => !name.startsWith(".") && !GROUPS.includes(name.split("/")[1]),
    );
    expect([...new Set(foreign.map((name) => name.split("/")[0]))]).toEqual(["zod"]);
  });

  it.each(RUN_IN_A_BROWSER)("keeps Node out of %s", (name) => {
    expect(importsOf(`toolkit/${name}`).filter((one) => one.startsWith("node:"))).toEqual([]);
  });

  it.each(["check", "client", "controller", "pulumi"])("installs no group with %s", (name) => {
    expect(installedWith(name).filter((one) => GROUPS.includes(one) && !BASE.includes(one))).toEqual([]);
  });
});

it.each(["toolkit/cli", "toolkit/client", "toolkit/pulumi", "toolkit/sources"])("%s decides no verdict", (folder) => {
  const deciding = sourcesOf(folder).filter(({ text }) => /[kK]ind\.validate(?:Update)?\(|checkExpressions/.test(text));
  expect(deciding.map(({ file }) => file)).toEqual([]);
});
