import { existsSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { parseManifests } from "@kubewright/manifests";
import { describe, expect, it } from "vitest";
import { folderWith, kubewright } from "./run.js";

/** A folder whose modules can import the group packages. */
function project(files: Record<string, string>): string {
  const cwd = folderWith(files);
  symlinkSync(join(import.meta.dirname, "../node_modules"), join(cwd, "node_modules"), "dir");
  return cwd;
}

const IMPORT = 'import { ConfigMap } from "@kubewright/core-v1";\n';
const plain = (name: string) => JSON.stringify({ apiVersion: "v1", kind: "ConfigMap", metadata: { name } });
const namesIn = (yaml: string) => parseManifests(yaml).map(({ object }) => Object(object?.metadata).name);

describe("a module as input", () => {
  it("renders every exported object once, and nothing else", () => {
    const cwd = project({
      "make.ts": `${IMPORT} export const make = (name: string): ConfigMap => ConfigMap.create({ metadata: { name } });`,
      "app.ts": `${IMPORT}
        import { make } from "./make.js";
        enum Tier { Web = "web" }
        console.log("building");
        export const z = make(await Promise.resolve(Tier.Web));
        export const a = [make("a1"), [make("a2")], undefined];
        export const b = { nested: ConfigMap.list([make("b")]), later: Promise.resolve(make("later")) };
        export const labels = { kind: "demo" };
        export { ConfigMap, make };
        export default a;`,
    });
    const { status, stdout, stderr } = kubewright(["render", "app.ts"], { cwd });
    expect({ status, stderr }).toEqual({ status: 0, stderr: "building\n" });
    expect(namesIn(stdout)).toEqual(["a1", "a2", "b", "later", "web"]);
  });

  it("follows the paths of the module's own tsconfig.json", () => {
    const cwd = folderWith({
      "shop/tsconfig.json": JSON.stringify({ compilerOptions: { paths: { "@/*": ["./lib/*"] } } }),
      "shop/lib/a.ts": `export const a = ${plain("a")};`,
      "shop/app.ts": 'export * from "@/a";',
    });
    expect(namesIn(kubewright(["render", "shop/app.ts"], { cwd }).stdout)).toEqual(["a"]);
  });

  it("takes ES modules and CommonJS, with and without types", () => {
    const files = {
      "a.mjs": `export default ${plain("a")};`,
      "b.cjs": `module.exports = ${plain("b")};`,
      "c.js": `module.exports = [${plain("c")}];`,
      "d.mts": `export const d: object = ${plain("d")};`,
      "e.cts": `export const e: object = ${plain("e")};`,
    };
    expect(namesIn(kubewright(["render", ...Object.keys(files)], { cwd: folderWith(files) }).stdout)).toEqual([
      ..."abcde",
    ]);
  });

  it.each(["validate", "render"])("%s never runs one that it finds in a folder", (command) => {
    const code = `import { writeFileSync } from "node:fs"; writeFileSync("ran", ""); export default ${plain("code")};`;
    const cwd = folderWith({
      "deploy/a.json": plain("a"),
      "deploy/b.ts": code,
      "deploy/c.mjs": code,
      "deploy/d.js/e.txt": "",
    });
    expect(kubewright([command, "deploy", "deploy/d.js"], { cwd }).status).toBe(0);
    expect(existsSync(join(cwd, "ran"))).toBe(false);
    expect(kubewright([command, "deploy/b.ts"], { cwd }).status).toBe(0);
    expect(existsSync(join(cwd, "ran"))).toBe(true);
  });

  it("validates plain objects, and a patch as a patch", () => {
    const cwd = project({
      "app.ts": `import { Pod } from "@kubewright/core-v1";
        export default [Pod.patch({ metadata: { name: "a", labels: { b: "c" } } }), ${plain("Not_Valid")}];`,
    });
    const { status, stdout } = kubewright(["validate", "-o", "json", "app.ts"], { cwd });
    expect(status).toBe(1);
    expect(JSON.parse(stdout).results).toMatchObject([
      { status: "valid" },
      { file: "app.ts", issues: [{ field: "metadata.name" }] },
    ]);
    expect(kubewright(["render", "app.ts"], { cwd }).stderr).toContain("exports a patch to a Pod");
  });

  it("reports an object that create refuses as invalid, at its line", () => {
    const cwd = project({
      "app.ts": `${IMPORT}\ntype A = string;\n\nexport const a = ConfigMap.create({ metadata: { name: "Not_Valid" as A } });`,
    });
    const { status, stdout } = kubewright(["validate", "app.ts"], { cwd });
    expect([status, stdout]).toEqual([1, expect.stringMatching(/^app\.ts:5:.*metadata\.name/s)]);
    expect(kubewright(["render", "app.ts"], { cwd })).toMatchObject({ status: 1, stdout: "" });
  });

  it.each([
    ["export const a = 1;", "it exports no Kubernetes object"],
    ['throw new Error("no STAGE set");', "app.ts: line 1: no STAGE set"],
    ['import "./missing.js";', "missing.js"],
    ["export const = ;", "app.ts:1"],
  ])("exits 2 on `%s`", (source, words) => {
    const cwd = folderWith({ "app.ts": source, "a.json": plain("a") });
    expect(kubewright(["render", "a.json", "app.ts"], { cwd })).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(words),
    });
  });
});
