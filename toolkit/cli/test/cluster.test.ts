import { once } from "node:events";
import { readFileSync, symlinkSync } from "node:fs";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { toYaml } from "@kubewright/manifests";
import { type ApiServer, canRunLive, freePorts, kubernetesPrograms, startApiServer } from "@kubewright/servers";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { configMap, namespace, object, pod, type Settings, startAgainst } from "./cluster-support.js";
import { folderWith } from "./run.js";

const widget = (name: string, ns: string, size: unknown) => object("example.com/v1", "Widget", name, ns, { size });
const widgets = object("apiextensions.k8s.io/v1", "CustomResourceDefinition", "widgets.example.com", undefined, {
  spec: {
    group: "example.com",
    scope: "Namespaced",
    names: { kind: "Widget", plural: "widgets" },
    versions: [
      {
        name: "v1",
        served: true,
        storage: true,
        schema: { openAPIV3Schema: { type: "object", properties: { size: { type: "integer" } } } },
      },
    ],
  },
});

describe.runIf(await canRunLive(kubernetesPrograms()))("apply, diff and delete", () => {
  let server: ApiServer;
  beforeAll(async () => {
    server = await startApiServer();
  }, 240_000);
  afterAll(() => server.stop());

  const start = (commandLine: string, objects: object[], settings?: Settings) =>
    startAgainst(server, commandLine, objects, settings);
  const run = (...args: Parameters<typeof start>) => start(...args).result;
  const lines = (...all: string[]) => `${all.join("\n")}\n`;
  const statusOf = async (path: string) => (await server.request("GET", `/api/v1/namespaces/${path}`)).status;
  const manyIn = (ns: string, length: number) => Array.from({ length }, (_, index) => configMap(`m-${index}`, ns));
  const namesIn = async (ns: string) => {
    const { body } = await server.request<{ items: { metadata: { name: string } }[] }>(
      "GET",
      `/api/v1/namespaces/${ns}/configmaps`,
    );
    return body.items.map(({ metadata }) => metadata.name).sort();
  };
  const namesThatAre = (state: string, stdout: string) =>
    [...stdout.matchAll(new RegExp(`/(\\S+) ${state}`, "g"))].map(([, name]) => name).sort();
  const setPodStatus = (path: string, status: object) =>
    server.request(
      "PATCH",
      `/api/v1/namespaces/${path}/status`,
      { status },
      { "content-type": "application/merge-patch+json" },
    );

  it("puts Namespaces and definitions first, in a dry run too, and deletes in the reverse order", async () => {
    const objects = [widget("w", "order", 1), configMap("c", "order"), widgets, namespace("order")];
    const refused = await run("apply", [...objects, widget("bad", "order", "big")]);
    expect([refused.status, refused.stdout, refused.stderr]).toEqual([
      1,
      "",
      expect.stringContaining("Widget order/bad: size: must be"),
    ]);

    const dry = await run("apply --dry-run", objects);
    expect([dry.status, dry.stdout]).toEqual([0, expect.stringContaining("4 created (dry run: nothing was changed)")]);
    const diff = await run("diff", objects);
    expect([diff.status, diff.stdout]).toEqual([1, expect.stringContaining("--- Widget order/w (absent)")]);
    expect(await statusOf("order")).toBe(404);

    expect(await run("apply", objects)).toEqual({
      status: 0,
      stderr: "",
      stdout: lines(
        "CustomResourceDefinition widgets.example.com created",
        "Namespace order created",
        "ConfigMap order/c created",
        "Widget order/w created",
        "4 created",
      ),
    });
    const byLiveDefinition = await run("apply", [widget("bad", "order", "big")]);
    expect([byLiveDefinition.status, byLiveDefinition.stdout]).toEqual([1, ""]);

    const own = objects.slice(0, 3);
    expect((await run("delete --wait", own)).stdout).toBe(
      lines(
        "Widget order/w deleted",
        "ConfigMap order/c deleted",
        "CustomResourceDefinition widgets.example.com deleted",
        "3 deleted",
      ),
    );
    expect(await run("delete", own)).toMatchObject({ status: 0, stdout: expect.stringContaining("3 not found") });
  });

  it("sends nothing when any object is unfit, and names every fault with its place", async () => {
    const unfit = [
      configMap("Not_Valid"),
      object("apps/v1", "Deploymnt", "a"),
      object("extensions/v1beta1", "Ingress", "a"),
      object("other.example/v1", "Thing", "a"),
      { apiVersion: "v1", kind: "ConfigMap", metadata: { generateName: "a-" } },
      configMap("a", "elsewhere"),
      object("admissionregistration.k8s.io/v1", "ValidatingAdmissionPolicy", "a", undefined, {
        spec: {
          matchConstraints: {
            resourceRules: [{ apiGroups: [""], apiVersions: ["v1"], operations: ["CREATE"], resources: ["pods"] }],
          },
          validations: [{ expression: "1 +" }],
        },
      }),
    ];
    const { status, stdout, stderr } = await run("apply -n default", [configMap("fit"), ...unfit]);
    expect([status, stdout, await statusOf("default/configmaps/fit")]).toEqual([1, "", 404]);
    expect(stderr.trimEnd().split("\n")).toEqual([
      expect.stringMatching(/^kubewright: stdin:10:9: ConfigMap default\/Not_Valid: metadata.name: /),
      expect.stringContaining('did you mean "Deployment"?'),
      expect.stringContaining("removed in 1.22"),
      expect.stringContaining("the cluster does not serve Thing"),
      expect.stringContaining("a generated name could not be found again"),
      expect.stringContaining('is "elsewhere", but --namespace is "default"'),
      expect.stringContaining("spec.validations[0].expression"),
      "kubewright: 7 errors in the input; nothing was changed",
    ]);
    expect((await run("diff", unfit)).status).toBe(2);
    expect((await run("apply --no-validate", unfit.slice(0, 1))).stdout).toContain("Not_Valid failed: ");
  });

  it("says what was and was not applied after a conflict, and forces it when told to", async () => {
    await run("apply --field-manager other", [namespace("partial"), configMap("taken", "partial", { k: "theirs" })]);
    const objects = [pod("p"), configMap("taken", undefined, { k: "ours" }), configMap("free")];
    const { status, stdout } = await run("apply -n partial", objects);
    expect(status).toBe(1);
    expect(stdout.trimEnd().split("\n")).toEqual([
      expect.stringMatching(/^ConfigMap partial\/taken failed: .*"other".*\.data\.k$/),
      "  --force-conflicts takes these fields over",
      "ConfigMap partial/free created",
      "Pod partial/p not applied",
      "1 failed, 1 created, 1 not applied",
    ]);
    expect([await statusOf("partial/configmaps/free"), await statusOf("partial/pods/p")]).toEqual([200, 404]);
    expect((await run("diff -n partial", objects)).status).toBe(2);
    expect((await run("apply -n partial --force-conflicts", objects)).stdout).toContain(
      "1 configured, 1 unchanged, 1 created",
    );
  });

  it("takes kubectl's spellings of a dry run and of a file, and applies an object given twice in order", async () => {
    const cwd = folderWith({
      "a.yaml": toYaml([configMap("twice", undefined, { k: "1" }), configMap("twice", undefined, { k: "2" })]),
    });
    for (const flag of ["--dry-run", "--dry-run=server", "--dry-run=client"]) {
      expect((await run(`apply ${flag} a.yaml`, [], { cwd })).stdout).toContain("(dry run: nothing was changed)");
    }
    expect((await run("apply --dry-run=clint a.yaml", [], { cwd })).status).toBe(2);
    expect(await statusOf("default/configmaps/twice")).toBe(404);
    const applied = await run("apply --context local --dry-run=none -f a.yaml", [], { cwd });
    expect(applied).toMatchObject({
      stdout: expect.stringContaining("1 created, 1 configured"),
      stderr: expect.stringContaining("more than once"),
    });
    expect(await run("diff a.yaml", [], { cwd })).toMatchObject({ status: 0, stdout: "" });
    await run("delete --dry-run a.yaml", [], { cwd });
    expect(await statusOf("default/configmaps/twice")).toBe(200);
  });

  it("prints a unified diff, with a Secret masked and control characters escaped", async () => {
    const objects = (value: string) => [
      object("v1", "Secret", "diffed", undefined, { stringData: { password: `hunter${value}` } }),
      configMap("diffed", undefined, { k: `\u001b[${value}J` }),
    ];
    await run("apply", objects("1"));
    const { status, stdout } = await run("diff", objects("2"));
    expect(status).toBe(1);
    expect(stdout).toContain("--- Secret default/diffed (live)\n+++ Secret default/diffed (applied)\n@@ ");
    expect(stdout).toContain("-  password: (hidden, old)\n+  password: (hidden, new)\n");
    expect(stdout).toContain("[2J");
    for (const absent of ["hunter", btoa("hunter"), "\u001b", "managedFields"]) expect(stdout).not.toContain(absent);
  });

  it("applies a module's patch, and releases it on delete", async () => {
    await run("apply --field-manager owner", [configMap("shared", undefined, { theirs: "1" })]);
    const cwd = folderWith({
      "patch.ts": `import { ConfigMap } from "@kubewright/core-v1";
        export default ConfigMap.patch({ metadata: { name: "shared" }, data: { ours: "2" } });`,
    });
    symlinkSync(join(import.meta.dirname, "../node_modules"), join(cwd, "node_modules"), "dir");
    const data = async () =>
      (await server.request<{ data: object }>("GET", "/api/v1/namespaces/default/configmaps/shared")).body.data;
    await run("apply patch.ts", [], { cwd });
    expect(await data()).toEqual({ theirs: "1", ours: "2" });
    expect((await run("delete patch.ts", [], { cwd })).stdout).toContain("ConfigMap default/shared released");
    expect(await data()).toEqual({ theirs: "1" });
  });

  it("waits, shows the status on a terminal, and reports each object's fate", async () => {
    const preload = "process.stderr.isTTY=true";
    const { child, result } = start("apply --wait", [pod("good"), pod("bad")], { preload });
    let shown = "";
    child.stderr.on("data", (chunk) => (shown += chunk));
    await expect
      .poll(() => shown, { timeout: 60_000 })
      .toMatch(/\r0 of 2 ready; Pod default\/\w+: its phase is Pending/);
    await setPodStatus("default/pods/good", { conditions: [{ type: "Ready", status: "True" }] });
    await setPodStatus("default/pods/bad", { phase: "Failed", message: "out of disk" });
    const { status, stdout } = await result;
    expect([status, stdout]).toEqual([
      1,
      expect.stringMatching(/good ready\nPod default\/bad not ready: .*out of disk\n$/),
    ]);

    expect(await run("apply --wait --timeout 2s", [pod("slow")])).toEqual({
      status: 1,
      stderr: "",
      stdout: lines(
        "Pod default/slow created",
        "1 created",
        "Pod default/slow not ready: timed out: its phase is Pending",
      ),
    });
  });

  it("accounts for every object when it is interrupted", async () => {
    const many = manyIn("many", 1500);
    const { child, result } = start("apply --concurrency 2", [namespace("many"), ...many]);
    await expect.poll(() => statusOf("many/configmaps/m-5"), { timeout: 60_000, interval: 10 }).toBe(200);
    child.kill("SIGINT");
    const { status, stdout } = await result;
    const reported = namesThatAre("created", stdout);
    expect(status).toBe(2);
    expect(reported).toEqual(await namesIn("many"));
    expect(stdout.match(/not applied: interrupted/g)).toHaveLength(many.length - reported.length);
  });

  it("keeps to its bound, and says which writes are in doubt when the connection is lost", async () => {
    const sockets: Socket[] = [];
    const proxy = createServer((socket) => {
      sockets.push(socket);
      pipeline(socket, connect(Number(new URL(server.url).port), "127.0.0.1"), socket, () => {});
    });
    await once(proxy.listen(0, "127.0.0.1"), "listening");
    const url = `https://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
    const cwd = folderWith({ config: readFileSync(server.kubeconfig, "utf8").replace(server.url, url) });
    const objects = [namespace("cut"), ...manyIn("cut", 1500)];
    const { result } = start("apply --concurrency 3 --request-timeout 5s", objects, { cwd, kubeconfig: "config" });
    await expect.poll(() => statusOf("cut/configmaps/m-20"), { timeout: 60_000, interval: 10 }).toBe(200);
    proxy.close();
    // Each is cut as it sends a write. One that was cut between two writes would leave none in doubt.
    for (const socket of sockets) socket.once("data", () => socket.destroy());

    const { status, stdout } = await result;
    expect([status, sockets.length]).toEqual([2, 3]);
    expect(stdout).toMatch(/\n\d+ created, 3 outcome unknown, [\d,]+ not applied\n$/);
    const inDoubt = namesThatAre("outcome unknown", stdout);
    expect((await namesIn("cut")).filter((name) => !inDoubt.includes(name))).toEqual(namesThatAre("created", stdout));
  });

  it("tells new, changed and unchanged objects apart, among few or many others", async () => {
    const objects = manyIn("states", 30);
    await run("apply", [namespace("states"), ...objects]);
    const changed = [configMap("m-9", "states", { k: "1" }), configMap("new", "states")];
    expect((await run("apply", [...changed, ...objects.slice(5, 9)])).stdout).toContain(
      "1 configured, 1 created, 4 unchanged",
    );
    const twice = configMap("newer", "states");
    expect((await run("apply", [twice, twice, ...objects])).stdout).toContain("1 created, 30 unchanged, 1 configured");
  });

  it("exits 2, without the token, when the cluster cannot be had", async () => {
    const [closedPort] = await freePorts(1);
    const config = readFileSync(server.kubeconfig, "utf8");
    const cwd = folderWith({
      stranger: config.replace(server.token, "not-a-real-token"),
      down: config.replace(server.url, `https://127.0.0.1:${closedPort}`),
    });
    const causes = { stranger: "refused the credential", down: "ECONNREFUSED", missing: "does not exist" };
    const check = async ([kubeconfig, cause]: [string, string]) => {
      const { status, stderr } = await run("apply", [configMap("a")], { cwd, kubeconfig });
      expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
      expect(stderr).not.toMatch(new RegExp(`${server.token}|not-a-real-token|unexpected`));
    };
    await Promise.all(Object.entries(causes).map(check));
  });
});
