import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { toYaml } from "@kubewright/manifests";
import {
  type ApiServer,
  canRunLive,
  type Interceptor,
  kubectl,
  kubernetesPrograms,
  startApiServer,
  startGateway,
} from "@kubewright/servers";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { configMap, namespace, object, pod, type Settings, startAgainst } from "./cluster-support.js";
import { folderWith, kubewright } from "./run.js";

describe.runIf(await canRunLive(kubernetesPrograms()))("in a cluster that is in use", () => {
  let server: ApiServer;
  beforeAll(async () => {
    server = await startApiServer();
  }, 240_000);
  afterAll(() => server.stop());

  const run = (line: string, objects: object[] = [], settings?: Settings) =>
    startAgainst(server, line, objects, settings).result;
  const newNamespace = (name: string) => server.request("POST", "/api/v1/namespaces", namespace(name));
  const namesIn = (ns: string, kinds = "configmaps") =>
    kubectl(server, `-n ${ns} get ${kinds} -o jsonpath={.items[*].metadata.name}`);
  const has = (words: string) => expect.stringContaining(words);

  async function behind(intercept: Interceptor): Promise<Settings> {
    const { url, stop } = await startGateway(server, intercept);
    onTestFinished(stop);
    return {
      cwd: folderWith({ config: readFileSync(server.kubeconfig, "utf8").replace(server.url, url) }),
      kubeconfig: "config",
    };
  }

  it("judges a deploy by the cluster, and by its snapshot with no credentials", async () => {
    await newNamespace("seen");
    const password = Buffer.from("correct-horse").toString("base64");
    await server.request(
      "POST",
      "/api/v1/namespaces/seen/secrets",
      object("v1", "Secret", "db", "seen", { data: { password } }),
    );
    const env = [{ name: "A", valueFrom: { secretKeyRef: { name: "db", key: "pasword" } } }];
    const web = object("v1", "Pod", "web", undefined, { spec: { containers: [{ name: "app", image: "app:1", env }] } });
    const methods = new Set();
    const settings = await behind(({ method }) => !methods.add(method));
    writeFileSync(join(settings.cwd, "web.yaml"), toYaml([web]));

    const live = await run("preflight --from-cluster -n seen web.yaml", [], settings);
    expect(live).toEqual({ status: 1, stdout: has('no key "pasword"; did you mean "password"?'), stderr: "" });
    expect(live.stdout).toContain("1.34");
    expect(await run("snapshot -n seen --out seen.yaml", [], settings)).toEqual({ status: 0, stdout: "", stderr: "" });
    expect(readFileSync(join(settings.cwd, "seen.yaml"), "utf8")).not.toContain(password);
    expect(kubewright(["preflight", "--existing", "seen.yaml", "web.yaml"], { cwd: settings.cwd })).toMatchObject(live);

    expect(await run("preflight --from-cluster --as nobody -n seen web.yaml", [], settings)).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/not allowed to read in namespace "seen": .*Secret "db"/),
    });
    expect([...methods]).toEqual(["GET"]);
  });

  it("takes over from kubectl, and from a manager that is named", async () => {
    await kubectl(server, "apply", [configMap("old", undefined, { kept: "1", dropped: "1" })]);
    await kubectl(server, "create --field-manager helm", [configMap("chart", undefined, { kept: "1", dropped: "1" })]);
    const objects = [configMap("old", undefined, { kept: "2" }), configMap("chart", undefined, { kept: "1" })];
    expect(await run("diff", objects)).toEqual({
      status: 1,
      stdout: has('-  dropped: "1"'),
      stderr: has('"helm" holds it: .data.dropped'),
    });
    expect(await run("apply --take-over helm", objects)).toEqual({
      status: 0,
      stdout: has("2 configured"),
      stderr: has('default/old: took over the fields of "kubectl-client-side-apply"'),
    });
    expect(await kubectl(server, "get configmaps old chart -o jsonpath={.items[*].data}")).toBe(
      '{"kept":"2"} {"kept":"1"}',
    );
  });

  it("shows and prunes what has left kubectl's apply set, and nothing after a doubtful input", async () => {
    await newNamespace("set");
    const claim = object("v1", "PersistentVolumeClaim", "data", undefined, {
      spec: { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } },
    });
    const flags = "-n set --prune --applyset shop";
    await kubectl(server, `apply ${flags}`, [configMap("a"), configMap("b"), claim]);
    const a = toYaml(configMap("a"));
    const cwd = folderWith({
      "a.yaml": a,
      "blank/a.yaml": a,
      "blank/b.yaml": "\n",
      "broken/a.yaml": a,
      "noise/a.yaml": a,
      "noise/b.yaml": "Error: no such chart",
      "broken/b.yaml": "kind: [",
    });
    const doubtful = await Promise.all(
      ["a.yaml -", "blank", "broken", "noise", "a.yaml missing"].map((paths) =>
        run(`apply ${flags} ${paths}`, [], { cwd }),
      ),
    );
    expect(doubtful.map(({ status, stdout }) => `${status}${stdout}`)).toEqual(["2", "2", "1", "2", "2"]);
    expect(await run("apply --prune a.yaml", [], { cwd })).toMatchObject({
      status: 2,
      stderr: has("needs --applyset"),
    });

    expect(await run(`diff ${flags} a.yaml`, [], { cwd })).toMatchObject({
      status: 1,
      stdout: has("+++ ConfigMap set/b (pruned)"),
      stderr: has("set/data would be kept"),
    });
    expect(await namesIn("set", "configmaps,pvc")).toBe("a b data");
    expect(await run(`apply ${flags} a.yaml`, [], { cwd })).toMatchObject({
      status: 0,
      stdout: has("\n1 unchanged, 1 kept, 1 pruned\n"),
    });
    expect(await namesIn("set", "configmaps,pvc")).toBe("a data");
    expect((await run(`apply ${flags} --prune-also persistentvolumeclaim a.yaml`, [], { cwd })).stdout).toContain(
      "set/data pruned",
    );
  });

  it("says outcome unknown after a proxy's 500, and believes no proxy's 404", async () => {
    const objects = [configMap("doubt")];
    const spoiling = await behind(
      ({ method }, response, forward) =>
        method === "PATCH" &&
        forward()
          .then(buffer)
          .then(() => response.writeHead(500).end()),
    );
    expect(await run("apply", objects, spoiling)).toMatchObject({
      status: 2,
      stdout: has("default/doubt outcome unknown"),
    });
    const lost = await behind(
      ({ url }, response) => url?.includes("configmaps/") && !!response.writeHead(404).end("default backend"),
    );
    expect(await run("delete --wait", objects, lost)).toMatchObject({ status: 1, stdout: has("default/doubt failed") });
    expect(await namesIn("default")).toContain("doubt");
  });

  it("answers Ctrl-C at once, and after a second one still says what was written", async () => {
    let isHeld = false;
    const settings = await behind(({ method, url }) => {
      if (method !== "PATCH" || !url?.includes("stuck")) return false;
      isHeld = true;
      return true;
    });
    const { child, result } = startAgainst(
      server,
      "apply --concurrency 1",
      ["done", "stuck", "later"].map((name) => configMap(name)),
      settings,
    );
    let shown = "";
    child.stderr.on("data", (chunk) => (shown += chunk));
    await expect.poll(() => isHeld, { timeout: 60_000 }).toBe(true);
    child.kill("SIGINT");
    await expect.poll(() => shown, { timeout: 30_000 }).toContain("interrupt again");
    child.kill("SIGINT");
    expect(await result).toMatchObject({ status: 2, stdout: has("\n1 created, 1 outcome unknown, 1 not applied\n") });
  });

  it("goes through every stage when its output is closed", async () => {
    const { child, result } = startAgainst(server, "apply", [
      namespace("piped"),
      configMap("a", "piped"),
      pod("p", "piped"),
    ]);
    child.stdout.destroy();
    expect(await result).toMatchObject({ status: 0, stderr: has("3 created") });
    expect(await namesIn("piped", "configmaps,pods")).toBe("a p");
  });

  it("lets no newline of a user's start a line", async () => {
    const objects = [
      configMap("lines", undefined, { "k\n::error::forged": "1" }),
      object("v1", "ConfigMap", "n\n::error::forged"),
    ];
    for (const { stdout, stderr } of await Promise.all(
      ["apply", "apply --validate=false", "diff --no-validate"].map((line) => run(line, objects)),
    )) {
      expect(stdout + stderr).toContain("::error::forged");
      expect(stdout + stderr).not.toMatch(/^\s*::error/m);
    }
  });

  it("refuses a module that has an object and a patch of it", async () => {
    const cwd = folderWith({
      "app.ts": `import { ConfigMap } from "@kubewright/core-v1";
        export const base = ConfigMap.create({ metadata: { name: "both" }, data: { k: "1" } });
        export const tuned = ConfigMap.patch({ metadata: { name: "both" }, data: { k: "2" } });`,
    });
    symlinkSync(join(import.meta.dirname, "../node_modules"), join(cwd, "node_modules"), "dir");
    expect(await run("apply app.ts", [], { cwd })).toMatchObject({
      status: 1,
      stdout: "",
      stderr: has("both whole and as a patch"),
    });
  });

  it("takes kubectl's flags", async () => {
    await newNamespace("habits");
    const cwd = folderWith({
      "a.yaml": toYaml(configMap("a")),
      "b,c.yaml": toYaml(configMap("b")),
      "top/c.yaml": toYaml(configMap("c")),
      "top/deep/d.yaml": toYaml(configMap("d")),
    });
    const inHabits = (line: string) => run(`-n=habits ${line}`, [], { cwd });
    expect(
      (await inHabits("apply --server-side --wait=true --validate=false -R -f a.yaml,top -f b,c.yaml")).stdout,
    ).toContain("\n4 created\n");
    expect(await inHabits("delete --as nobody -f a.yaml")).toMatchObject({
      status: 1,
      stdout: has('User "nobody" cannot delete'),
    });
    expect(await inHabits("delete --ignore-not-found --recursive=false -f top")).toEqual({
      status: 0,
      stderr: "",
      stdout: has("\n1 deleted\n"),
    });
    expect(await inHabits("delete --ignore-not-found=false -f top")).toEqual({
      status: 1,
      stderr: has("subfolders"),
      stdout: has("\n1 not found, 1 deleted\n"),
    });
    expect(await namesIn("habits")).toBe("a b");

    const placed = object("v1", "Pod", "p", "habits", {
      spec: { nodeName: "node", containers: [{ name: "a", image: "a" }] },
    });
    await kubectl(server, "create", [placed]);
    await run("delete --grace-period=0", [placed]);
    expect(await kubectl(server, "-n habits get pod p -o jsonpath={.metadata.deletionGracePeriodSeconds}")).toBe("1");
    await run("delete --grace-period=0 --force", [placed]);
    expect(await namesIn("habits", "pods")).toBe("");
  });
});
