import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, rmSync, utimesSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { check, exampleWith, run } from "./repository-support.js";
import { folderWith } from "./run.js";
import { customResource, documents } from "./samples.js";

const schemaOf = (maximum: number) => ({ type: "object", properties: { size: { type: "integer", maximum } } });
const widget = `${customResource}size: 5\n`;
const definition = (maximum: number) =>
  JSON.stringify({
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: "widgets.example.com" },
    spec: {
      group: "example.com",
      names: { kind: "Widget", plural: "widgets" },
      scope: "Namespaced",
      versions: [{ name: "v1", served: true, storage: true, schema: { openAPIV3Schema: schemaOf(maximum) } }],
    },
  });
const SCHEMA_PATH = "/example.com/widget_v1.json";

/** Serves text by path, or a status. */
async function serve(files: Record<string, string | number>) {
  const requests: string[] = [];
  const server = createServer(({ url = "" }, response) => {
    requests.push(url);
    const answer = files[url.replace(/\?.*/, "")] ?? 404;
    response.writeHead(typeof answer === "number" ? answer : 200).end(String(answer));
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests };
}

describe("--schema-location", () => {
  it("checks with a schema's CEL rules", async () => {
    const cwd = exampleWith(["apps/shop/base/sale.yaml", "firstDay: 1", "firstDay: 9"]);
    expect((await check(".", { cwd })).messages).toContain("must not end before it starts");
  });

  it("takes kubeconform's templates, tries them in order, and lets a definition win", async () => {
    const cwd = folderWith({
      "a.yaml": widget,
      "first/none.txt": "",
      "second/v1.33.0/widget-example-v1.json": JSON.stringify(schemaOf(3)),
      "crd.json": definition(9),
    });
    const template = "second/{{.NormalizedKubernetesVersion}}/{{.ResourceKind}}{{.KindSuffix}}.json";
    const flags = `--kubernetes-version=1.33 --schema-location=default --schema-location=first --schema-location=${template}`;
    expect((await check(`${flags} a.yaml`, { cwd })).places).toEqual(["a.yaml:4 size"]);
    expect((await check(`${flags} a.yaml crd.json`, { cwd })).summary).toEqual({ valid: 2, invalid: 0, skipped: 0 });
  });

  it.each([
    ["absent", "no such file or directory"],
    ["{{ .Kind }}.json", '"{{ .Kind }}" is none of .Group'],
  ])("exits 2 on %s", async (location, message) => {
    const { status, stderr } = await run(["validate", "--schema-location", location, "-"], { cwd: folderWith({}) });
    expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining(message) });
  });
});

describe("downloads", () => {
  it("are cached, and hold nothing of an object but its type", async () => {
    const files: Record<string, string | number> = { [SCHEMA_PATH]: JSON.stringify(schemaOf(3)) };
    const { url, requests } = await serve(files);
    const others = ["Lamp", "../../Lamp?"].map((kind) => customResource.replace("Widget", kind));
    const where = { cwd: folderWith({ "a.yaml": documents(widget, ...others) }), env: { KUBEWRIGHT_CATALOG: url } };
    const again = async (flags = "") => await check(`${flags}--schema-location=catalog a.yaml`, where);
    expect(await again("--offline ")).toMatchObject({ status: 2, stderr: expect.stringContaining("not in the cache") });
    const checked = { status: 1, summary: { invalid: 1, skipped: 2 } };
    expect(await again()).toMatchObject(checked);
    expect(await again()).toMatchObject(checked);
    expect(requests).toEqual([SCHEMA_PATH, "/example.com/lamp_v1.json"]);

    const cache = join(where.cwd, ".git/cache");
    for (const name of readdirSync(cache)) utimesSync(join(cache, name), 0, 0);
    files[SCHEMA_PATH] = 503;
    expect(await again()).toMatchObject({
      ...checked,
      stderr: expect.stringContaining("the copy in the cache is used"),
    });
  });

  it.each(
    [
      [500, "the server answered 500"],
      ["<html>Log in</html>", "is not a JSON Schema"],
      ["x".repeat(2 ** 25 + 1), "larger than 32 MiB"],
    ].map(([answer = "", message]) => ({ answer, message })),
  )("fail aloud: $message", async ({ answer, message }) => {
    const { url } = await serve({ [SCHEMA_PATH]: answer });
    const location = `${url.replace("//", "//me:hunter2@")}/{{.Group}}/{{.ResourceKind}}_v1.json?token=hunter2`;
    const { status, failures } = await check(`--schema-location=${location} -`, { cwd: folderWith({}), input: widget });
    expect(failures).toEqual([{ file: url + SCHEMA_PATH, message: expect.stringContaining(String(message)) }]);
    expect(status).toBe(2);
  });

  it("are pinned by --update-lock", async () => {
    const files = { "/crd.json": definition(3) };
    const { url } = await serve(files);
    const cwd = folderWith({ "a.yaml": widget });
    const args = ["validate", "--crd", `${url}/crd.json?token=hunter2`, "a.yaml"];
    expect((await run([...args, "--update-lock"], { cwd })).status).toBe(1);
    const lock = readFileSync(join(cwd, "kubewright.lock"), "utf8");
    expect(Object.values(JSON.parse(lock).downloads)).toEqual([expect.stringMatching(/^sha256-/)]);
    expect(lock).not.toContain("hunter2");

    files["/crd.json"] = definition(9);
    expect((await run(args, { cwd })).status).toBe(1);
    rmSync(join(cwd, ".git"), { recursive: true });
    expect(await run(args, { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("no longer has the hash"),
    });
    expect((await run(args.with(2, `${url}/new.json`), { cwd })).stderr).toContain("is not in kubewright.lock");
    expect((await run([...args, "--update-lock"], { cwd })).status).toBe(0);
  });

  it("wait for the user's word when only kubewright.yaml names them", async () => {
    const { url, requests } = await serve({ [SCHEMA_PATH]: JSON.stringify(schemaOf(3)) });
    const cwd = folderWith({ "a.yaml": widget, "kubewright.yaml": `schemaLocation: ${url}` });
    expect(await check(".", { cwd })).toMatchObject({ status: 2, stderr: expect.stringContaining("--allow-remote") });
    expect(requests).toEqual([]);
    expect((await check("--allow-remote .", { cwd })).places).toEqual(["a.yaml:4 size"]);
  });

  it("serve generate", async () => {
    const { url } = await serve({ "/crd.json": definition(3) });
    const cwd = folderWith({});
    expect((await run(["generate", `${url}/crd.json`, "--out", "kinds"], { cwd })).status).toBe(0);
    expect(existsSync(join(cwd, "kinds/example.com/v1/index.ts"))).toBe(true);
    const absent = await run(["generate", `${url}/absent.json`, "--out", "kinds"], { cwd });
    expect(absent).toMatchObject({ status: 2, stderr: expect.stringContaining("nothing at this address") });
  });
});
