import { inspect } from "node:util";
import { Deployment } from "@kubewright/apps-v1";
import { ConfigMap, Namespace, Pod, Secret, Service } from "@kubewright/core-v1";
import { NetworkPolicy } from "@kubewright/networking-v1";
import { ClusterRole } from "@kubewright/rbac-v1";
import { canRunLive, kubernetesPrograms } from "@kubewright/servers";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  type ClusterWarning,
  isAlreadyExists,
  isClusterError,
  isConflict,
  isConnectionError,
  isInvalid,
  isNotFound,
  isTimeout,
} from "../../src/index.js";
import { collect, connectTo, failure, inNewNamespace, suiteServer } from "../support/cluster.js";
import { base64 } from "../support/files.js";
import { configMap, definition, deployment, podTemplate } from "../support/objects.js";
import { gateway } from "../support/proxies.js";

describe.runIf(await canRunLive(kubernetesPrograms()))("calls", () => {
  const server = suiteServer();

  describe("objects", () => {
    it("creates, reads, replaces and deletes", async () => {
      const cluster = await inNewNamespace(server);
      const created = await cluster.create(configMap("a", { k: "1" }));
      expect(await cluster.get(ConfigMap, "a")).toEqual(created);
      await failure(cluster.create(configMap("a")), isAlreadyExists);

      expect((await cluster.replace({ ...created, data: { k: "2" } })).data).toEqual({ k: "2" });
      expect((await failure(cluster.replace(created), isConflict)).conflicts).toEqual([]);

      await failure(cluster.delete(created, { preconditions: { uid: "another" } }), isConflict);
      expect(await cluster.delete(created, { dryRun: true })).toBe(true);
      expect([await cluster.delete(ConfigMap, "a"), await cluster.delete(created)]).toEqual([true, false]);
      expect((await failure(cluster.get(created), isNotFound)).status).toMatchObject({
        code: 404,
        details: { name: "a" },
      });
    });

    it("passes on a propagation policy", async () => {
      const cluster = await inNewNamespace(server);
      await cluster.delete(await cluster.create(configMap("a")), { propagationPolicy: "Foreground" });
      expect((await cluster.get(ConfigMap, "a")).metadata.finalizers).toEqual(["foregroundDeletion"]);
    });

    it("creates by generateName, and stores nothing on a dry run", async () => {
      const cluster = await inNewNamespace(server);
      const generated = ConfigMap.create({ metadata: { generateName: "a-" } });
      expect((await cluster.create(generated, { dryRun: true })).metadata.name).toMatch(/^a-\w{5}$/);
      await cluster.apply(configMap("b"), { dryRun: true });
      expect(await collect(cluster.list(ConfigMap))).toEqual([]);
      expect((await failure(cluster.apply(generated), isInvalid)).issues).toMatchObject([{ field: "metadata.name" }]);
    });

    it("keeps a NetworkPolicy's from, and gives one shape from get, list and watch", async () => {
      const cluster = await inNewNamespace(server);
      const ingress = [{ from: [{ podSelector: {} }] }];
      const applied = await cluster.apply(
        NetworkPolicy.create({ metadata: { name: "a" }, spec: { podSelector: {}, ingress } }),
      );
      expect(applied.spec?.ingress).toEqual(ingress);
      expect(await collect(cluster.list(NetworkPolicy))).toEqual([applied]);
      expect((await cluster.watch(NetworkPolicy).next()).value).toEqual({ type: "ADDED", object: applied });
    });

    it("applies any text exactly, though the server reads the body as YAML", async () => {
      const cluster = await inNewNamespace(server);
      const awkward = [
        "a\u0085b",
        "\u007f\u009f",
        "a \u2028 b",
        "\ufeff\uffff",
        "😀",
        "\0\t\r\n",
        "yes",
        "0644",
        "a/b\\",
        "x".repeat(200_000),
      ];
      const texts = [...awkward, ...fc.sample(fc.string({ unit: "binary" }), { seed: 5, numRuns: 200 })];
      const data = Object.fromEntries(texts.map((text, index) => [`k${index}`, text]));
      await cluster.apply(configMap("a", data));
      expect((await cluster.get(ConfigMap, "a")).data).toEqual(data);
    });

    it.each(["system:aggregate:x", "a b?c=d#e&f+g", "a,b=c\\d", "zoë✓", "...", "__proto__"])(
      "handles the name %s",
      async (name) => {
        const cluster = await connectTo(server);
        await cluster.apply(ClusterRole.create({ metadata: { name } }));
        expect((await cluster.get(ClusterRole, name)).metadata.name).toBe(name);
        expect(await collect(cluster.list(ClusterRole, { fieldSelector: { "metadata.name": name } }))).toHaveLength(1);
        expect(await cluster.delete(ClusterRole, name)).toBe(true);
      },
    );

    it.each(["", ".", "..", "a/status", "a%2Fb", undefined as never])(
      "sends nothing for the name %j, which would reach something else",
      async (name) => {
        const front = await gateway(server);
        const cluster = await connectTo(server, front);
        await failure(cluster.delete(ConfigMap, name), isInvalid);
        await failure(cluster.delete(ConfigMap, "a", { namespace: name ?? "" }), isInvalid);
        expect(front.requests).toEqual([]);
      },
    );

    it("puts an object in its own namespace, and refuses a call that names another", async () => {
      const [cluster, other] = [await inNewNamespace(server), await inNewNamespace(server)];
      const object = ConfigMap.create({ metadata: { name: "a", namespace: other.namespace } });
      expect((await cluster.apply(object)).metadata.namespace).toBe(other.namespace);
      await failure(cluster.apply(object, { namespace: cluster.namespace }), isInvalid);
    });

    it("finds a custom kind by discovery, also one defined after a first miss, and keeps 64-bit integers exact", async () => {
      const cluster = await inNewNamespace(server);
      for (const kind of ["Widget", "Gadget"]) {
        const object = { apiVersion: "example.com/v1", kind, metadata: { name: "a" }, spec: { id: 9007199254740993n } };
        await failure(cluster.apply(object), isNotFound);
        await cluster.wait(await cluster.apply(definition(kind)));
        await expect.poll(() => cluster.apply(object), { timeout: 30_000 }).toMatchObject(object);
        const live = await cluster.get(await cluster.resource("example.com/v1", kind), "a");
        expect((await cluster.replace(live)).spec).toEqual({ id: 9007199254740993n });
      }
    });
  });

  describe("lists", () => {
    it("takes selectors as text or as data", async () => {
      const cluster = await inNewNamespace(server);
      for (const [name, tier] of Object.entries({ a: "web", b: "db", c: "" }))
        await cluster.create(configMap(name, {}, { tier, [cluster.namespace]: "" }));
      const names = async (options: object) =>
        (await collect(cluster.list(ConfigMap, options))).map(({ metadata }) => metadata.name).join("");
      expect(await names({ labelSelector: "tier!=db", fieldSelector: "metadata.name!=a" })).toBe("c");
      expect(await names({ labelSelector: { matchLabels: { tier: "" } } })).toBe("c");
      const matchExpressions = [
        { key: "tier", operator: "NotIn", values: ["web"] },
        { key: "absent", operator: "DoesNotExist" },
        { key: cluster.namespace, operator: "Exists" },
      ];
      expect(await names({ labelSelector: { matchExpressions }, allNamespaces: true })).toBe("bc");
      await failure(names({ labelSelector: { matchLabels: { tier: "web,other=x" } } }), isInvalid);
      await failure(names({ labelSelector: { tier: "web" } }), isInvalid);
    });

    it("pages through 2,100 objects, and fetches no page that is not read", async () => {
      const direct = await inNewNamespace(server);
      const names = Array.from({ length: 2100 }, (_, index) => `m-${String(index).padStart(4, "0")}`);
      for (let start = 0; start < names.length; start += 30) {
        await Promise.all(names.slice(start, start + 30).map((name) => direct.create(configMap(name))));
      }
      const front = await gateway(server);
      const cluster = await connectTo(server, { ...front, namespace: direct.namespace });
      expect((await collect(cluster.list(ConfigMap))).map(({ metadata }) => metadata.name)).toEqual(names);
      expect(front.requests).toHaveLength(5);
      for await (const _first of cluster.list(ConfigMap)) break;
      expect(front.requests).toHaveLength(6);
    });
  });

  describe("field ownership", () => {
    it("names the fields and managers of a conflict, and takes them by force", async () => {
      const cluster = await inNewNamespace(server, { fieldManager: 'team "a"' });
      await cluster.apply(configMap("a", { x: "1", y: "1" }));
      await cluster.patch(ConfigMap, "a", { type: "merge", body: { data: { z: "1" } } }, { fieldManager: "editor" });
      const rival = configMap("a", { x: "2", y: "1", z: "2" });
      const { conflicts } = await failure(cluster.apply(rival, { fieldManager: "b" }), isConflict);
      expect(conflicts.toSorted((a, b) => a.field.localeCompare(b.field))).toEqual([
        { field: ".data.x", manager: 'team "a"' },
        { field: ".data.z", manager: "editor" },
      ]);
      expect((await cluster.apply(rival, { fieldManager: "b", force: true })).data).toEqual(rival.data);
    });

    it("removes what a whole object no longer has", async () => {
      const cluster = await inNewNamespace(server);
      await cluster.apply(configMap("a", { x: "1", y: "1" }));
      expect((await cluster.apply(configMap("a", { x: "1" }))).data).toEqual({ x: "1" });
    });

    it("patches someone else's object, and releases the patch", async () => {
      const cluster = await inNewNamespace(server, { fieldManager: "scaler" });
      const original = await cluster.apply(deployment("web"), { fieldManager: "owner" });
      const patch = Deployment.patch({ metadata: { name: "web" }, spec: { replicas: 3 } });
      expect((await cluster.apply(patch)).spec).toEqual({ ...original.spec, replicas: 3 });
      await expect(cluster.delete(patch)).rejects.toThrow("Use release");
      await expect(cluster.replace(patch)).rejects.toThrow("Use apply");

      const released = await cluster.release(patch);
      expect(released?.spec).toEqual(original.spec);
      expect(released?.metadata.managedFields?.map(({ manager }) => manager)).toEqual(["owner"]);
    });

    it("keeps the other fields of the manager that patches and releases", async () => {
      const cluster = await inNewNamespace(server);
      const ports = [{ containerPort: 53, protocol: "UDP" as const }, { containerPort: 53 }];
      const app = { name: "app", image: "app:1", args: ["a"], ports, env: [{ name: "A", value: "1" }], resources: {} };
      const whole = deployment("web", {
        template: { ...podTemplate("web"), spec: { containers: [app, { name: "side", image: "side:1" }] } },
      });
      const original = await cluster.apply({ ...whole, metadata: { name: "web", finalizers: ["example.com/a"] } });

      const added = { name: "app", env: [{ name: "B", value: "2" }], ports: [{ containerPort: 53, name: "dns" }] };
      const metadata = { name: "web", finalizers: ["example.com/b"] };
      const patch = Deployment.patch({ metadata, spec: { template: { spec: { containers: [added] } } } });
      const patched = await cluster.apply(patch);
      expect(patched.metadata.finalizers).toEqual(["example.com/a", "example.com/b"]);
      expect(patched.spec?.template?.spec?.containers).toMatchObject([
        { ...app, env: [...app.env, ...added.env], ports: [ports[0], { name: "dns", protocol: "TCP" }] },
        { name: "side" },
      ]);

      await cluster.apply(Deployment.patch({ metadata: { name: "web" }, spec: { replicas: 3 } }));
      const released = await cluster.release(patch);
      expect(released?.metadata.finalizers).toEqual(["example.com/a"]);
      expect(released?.spec?.replicas).toBe(3);
      expect(released?.spec?.template?.spec?.containers?.[0]).toMatchObject({
        image: "app:1",
        args: ["a"],
        env: app.env,
      });
      expect(released?.spec?.template?.spec?.containers?.[1]).toEqual(original.spec?.template.spec?.containers[1]);
    });

    it("takes on none of another manager's fields with a patch", async () => {
      const cluster = await inNewNamespace(server);
      const withApp = (app: object) => ({
        template: { ...podTemplate("web"), spec: { containers: [{ name: "app", image: "app:1", ...app }] } },
      });
      const limit = (cpu: string) =>
        cluster.patch(
          Deployment,
          "web",
          { type: "strategic", body: { spec: withApp({ resources: { limits: { cpu } } }) } },
          { fieldManager: "other" },
        );
      await cluster.apply(deployment("web", withApp({ resources: {} })));
      await limit("1");
      const { metadata } = await cluster.apply(Deployment.patch({ metadata: { name: "web" }, spec: { replicas: 2 } }));
      const owning = (field: string) =>
        metadata.managedFields
          ?.filter(({ fieldsV1 }) => JSON.stringify(fieldsV1).includes(field))
          .map(({ manager }) => manager);
      expect([owning("f:replicas"), owning("f:cpu")]).toEqual([["kubewright"], ["other"]]);
    });

    it("keeps a list item that its manager owns whole", async () => {
      const cluster = await inNewNamespace(server);
      const ownerReferences = [{ apiVersion: "v1", kind: "Pod", name: "owner", uid: "1" }];
      await cluster.apply(ConfigMap.create({ metadata: { name: "a", ownerReferences } }));
      const patch = ConfigMap.patch({ metadata: { name: "a" }, data: { k: "1" } });
      expect((await cluster.apply(patch)).metadata.ownerReferences).toEqual(ownerReferences);
      expect((await cluster.release(patch))?.metadata.ownerReferences).toEqual(ownerReferences);
    });

    it("loses none of several patches sent at once", async () => {
      const cluster = await inNewNamespace(server);
      await cluster.apply(configMap("a"));
      const keys = [..."abcdef"];
      await Promise.all(
        keys.map((key) => cluster.apply(ConfigMap.patch({ metadata: { name: "a" }, data: { [key]: "" } }))),
      );
      expect(Object.keys((await cluster.get(ConfigMap, "a")).data ?? {})).toEqual(keys);
    });

    it("creates nothing by a patch or a release", async () => {
      const cluster = await inNewNamespace(server);
      const patch = ConfigMap.patch({ metadata: { name: "a" }, data: { k: "1" } });
      await failure(cluster.apply(patch), isNotFound);
      expect(await cluster.release(patch)).toBeUndefined();
      expect(await collect(cluster.list(ConfigMap))).toEqual([]);
    });
  });

  describe("patches and subresources", () => {
    it("reads each type of patch in its own way", async () => {
      const cluster = await inNewNamespace(server);
      await cluster.apply(deployment("web"));
      const containers = async (patch: Parameters<typeof cluster.patch<typeof Deployment>>[2]) =>
        (await cluster.patch(Deployment, "web", patch)).spec?.template.spec?.containers.map(({ name }) => name).sort();
      const adding = (name: string) => ({ spec: { template: { spec: { containers: [{ name, image: "x" }] } } } });
      expect(await containers({ type: "apply", body: adding("b") })).toEqual(["app", "b"]);
      expect(await containers({ type: "strategic", body: adding("c") })).toEqual(["app", "b", "c"]);
      const removal = {
        spec: { replicas: null, template: { spec: { containers: [{ name: "b", $patch: "delete" as const }] } } },
      };
      expect(await containers({ type: "strategic", body: removal })).toEqual(["app", "c"]);
      expect(await containers({ type: "merge", body: adding("d") })).toEqual(["d"]);
      expect(
        await containers({
          type: "json",
          body: [{ op: "replace", path: "/spec/template/spec/containers/0/name", value: "e" }],
        }),
      ).toEqual(["e"]);
    });

    it("writes the status and the scale", async () => {
      const cluster = await inNewNamespace(server);
      const web = await cluster.apply(deployment("web"));
      const subresource = "status";
      await cluster.replace({ ...web, status: { replicas: 2 } }, { subresource });
      await cluster.apply(Deployment.patch({ metadata: { name: "web" }, status: { collisionCount: 1 } }), {
        subresource,
      });
      await cluster.patch(
        Deployment,
        "web",
        { type: "merge", body: { status: { readyReplicas: 1 } } },
        { subresource },
      );
      expect((await cluster.get(web, { subresource })).status).toEqual({
        replicas: 2,
        collisionCount: 1,
        readyReplicas: 1,
      });

      expect((await cluster.scale(Deployment, "web", 4)).spec.replicas).toBe(4);
      expect(await cluster.getScale(Deployment, "web")).toMatchObject({
        spec: { replicas: 4 },
        status: { replicas: 2, selector: "app=web" },
      });
    });
  });

  describe("validation", () => {
    const misnamed = { apiVersion: "v1", kind: "ConfigMap", metadata: { name: "Not_A_Name" } };
    const misspelt = { apiVersion: "v1", kind: "ConfigMap", metadata: { name: "a" }, dta: {} };
    const causes = ({ issues }: { issues: readonly { field: string; reason: string; path: unknown }[] }) =>
      issues.map(({ field, reason, path }) => ({ field, reason, path }));

    it.each(["create", "apply"] as const)(
      "%s refuses a plain object offline, with the issues that the server gives",
      async (verb) => {
        const front = await gateway(server);
        const cluster = await connectTo(server, front);
        const offline = await failure(cluster[verb](misnamed), isInvalid);
        expect([offline.status, front.writes()]).toEqual([undefined, []]);
        const online = await failure(cluster[verb](misnamed, { validate: false }), isInvalid);
        expect(online.status?.code).toBe(422);
        expect(causes(online)).toEqual(causes(offline));
      },
    );

    it("gives the server's refusal of an unknown field as an issue too, and does not retry its 500", async () => {
      const front = await gateway(server);
      const cluster = await inNewNamespace(server, { ...front, validate: false });
      await cluster.create(configMap("a"));
      const merge = () => cluster.patch(ConfigMap, "a", { type: "merge", body: misspelt as object });
      for (const call of [() => cluster.apply(misspelt), () => cluster.replace(misspelt), merge]) {
        expect((await failure(call(), isInvalid)).issues).toMatchObject([{ field: "dta", path: ["dta"] }]);
      }
      expect(front.writes()).toHaveLength(4);
    });

    it("refuses a repeated list key offline in an apply, as the server does, and takes it in a create", async () => {
      const cluster = await inNewNamespace(server);
      const containers = [{ name: "a", image: "a", env: [{ name: "A" }, { name: "A" }] }];
      const pod = Pod.create({ metadata: { name: "a" }, spec: { containers } });
      const offline = await failure(cluster.apply(pod), isInvalid);
      expect([offline.status, offline.issues[0]?.field]).toEqual([undefined, "spec.containers[0].env[1].name"]);
      await failure(cluster.apply(pod, { validate: false }), isInvalid);
      expect((await cluster.create(pod)).spec?.containers[0]?.env).toHaveLength(2);
    });

    it("checks a merge patch offline", async () => {
      const cluster = await inNewNamespace(server);
      await cluster.create(configMap("a"));
      const error = await failure(
        cluster.patch(ConfigMap, "a", { type: "merge", body: { metadata: { labels: { a: "b c" } } } }),
        isInvalid,
      );
      expect([error.status, error.issues[0]?.field]).toEqual([undefined, "metadata.labels"]);
    });

    it("takes a partial plain object for one that exists, and not for one that does not", async () => {
      const cluster = await inNewNamespace(server);
      const partial = { apiVersion: "apps/v1", kind: "Deployment", metadata: { name: "web" }, spec: { replicas: 2 } };
      expect((await failure(cluster.apply(partial), isInvalid)).status).toBeUndefined();
      await cluster.apply(deployment("web"), { fieldManager: "owner" });
      expect((await cluster.apply(partial)).spec.replicas).toBe(2);
    });

    it("applies an object saved from another cluster, whose resourceVersion a create would be refused for", async () => {
      const cluster = await inNewNamespace(server);
      const saved = { apiVersion: "v1", kind: "ConfigMap", metadata: { name: "a", resourceVersion: "7" } };
      await failure(cluster.create(saved), isClusterError);
      expect((await cluster.apply(saved)).metadata.uid).toBeTruthy();
    });

    it("judges by the server's own release", async () => {
      const cluster = await inNewNamespace(server);
      expect(await cluster.kubernetesVersion()).toBe("1.34");
      const retired = { apiVersion: "networking.k8s.io/v1beta1", kind: "IngressClass", metadata: { name: "a" } };
      expect((await failure(cluster.apply(retired), isInvalid)).message).toContain("1.34");
      expect((await failure(cluster.delete(retired), isNotFound)).message).toContain("does not serve");
      const undefinedKind = { apiVersion: "gone.example/v1", kind: "Thing", plural: "things", namespaced: true };
      expect(await cluster.delete(undefinedKind, "a")).toBe(false);
    });

    it("prefers the kinds that it is given, and lets a newer server judge for itself", async () => {
      const refusal = {
        valid: false,
        issues: [{ severity: "error", field: "data", reason: "FieldValueInvalid", message: "no", path: [] }],
      } as const;
      const strict = { ...ConfigMap, validate: () => refusal };
      const plain = { ...configMap("a") };
      await failure((await inNewNamespace(server, { kinds: [strict] })).apply(plain), isInvalid);

      const warnings: ClusterWarning[] = [];
      const outdated = await inNewNamespace(server, { kinds: () => ({ ...strict, releases: { newest: 33 } }) });
      await outdated.apply(plain, { onWarning: (warning) => warnings.push(warning) });
      expect(warnings).toMatchObject([{ source: "offline", issue: { field: "data" } }]);
    });

    it("hands on each of the server's warnings", async () => {
      const warnings: ClusterWarning[] = [];
      const cluster = await inNewNamespace(server, { validate: false, onWarning: (warning) => warnings.push(warning) });
      const env = ["A", "A", "B", "B"].map((name) => ({ name }));
      await cluster.create(
        Pod.create({ metadata: { name: "a" }, spec: { containers: [{ name: "a", image: "a", env }] } }),
      );
      expect(warnings).toEqual([
        { source: "server", message: expect.stringMatching(/env\[1\].* "A"/) },
        { source: "server", message: expect.stringMatching(/env\[3\].* "B"/) },
      ]);
    });
  });

  describe("diff", () => {
    it("tells a create, an update and no change apart, and writes nothing", async () => {
      const cluster = await inNewNamespace(server);
      expect(await cluster.diff(deployment("web"))).toMatchObject({ action: "create", before: undefined });
      const web = await cluster.apply(deployment("web"));
      expect(await cluster.diff(deployment("web"))).toMatchObject({ action: "none", changes: [] });
      expect(await cluster.diff(deployment("web"), { fieldManager: "other" })).toMatchObject({ action: "none" });
      const changes = [{ path: ["spec", "replicas"], before: 1, after: 2 }];
      expect((await cluster.diff(deployment("web", { replicas: 2 }))).changes).toEqual(changes);
      expect(
        (await cluster.diff(Deployment.patch({ metadata: { name: "web" }, spec: { replicas: 2 } }))).changes,
      ).toEqual(changes);
      expect(await cluster.get(web)).toEqual(web);
    });

    it("sees no change in a Service whose address and ports were allocated, or in a Namespace", async () => {
      const cluster = await inNewNamespace(server);
      const service = Service.create({ metadata: { name: "web" }, spec: { type: "NodePort", ports: [{ port: 80 }] } });
      for (const object of [service, Namespace.create({ metadata: { name: "diffed" } })]) {
        await cluster.apply(object);
        expect((await cluster.diff(object)).changes).toEqual([]);
      }
    });
  });

  describe("Secrets", () => {
    const secret = (stringData: Record<string, string>) => {
      const annotations = { "kubectl.kubernetes.io/last-applied-configuration": JSON.stringify({ stringData }) };
      return Secret.create({ metadata: { name: "a", annotations }, stringData });
    };
    const expectHidden = (value: unknown) =>
      expect(inspect(value, { depth: 20, maxStringLength: null })).not.toMatch(
        new RegExp(`hunter|${base64("hunter")}|31337`),
      );

    it("masks their values in a diff, which still shows the key that changed", async () => {
      const cluster = await inNewNamespace(server);
      expectHidden(await cluster.diff(secret({ same: "hunter1" })));
      await cluster.apply(secret({ same: "hunter1", changed: "hunter2" }));
      const diff = await cluster.diff(secret({ same: "hunter1", changed: "hunter3", added: "hunter4" }));
      expectHidden(diff);
      expect(diff.changes.filter(({ path }) => path[0] === "data")).toEqual([
        { path: ["data", "changed"], before: "(hidden, old)", after: "(hidden, new)" },
        { path: ["data", "added"], after: "(hidden)" },
      ]);
    });

    it("keeps their values out of errors, in which the server quotes them", async () => {
      const cluster = await inNewNamespace(server, { validate: false });
      const live = await cluster.apply(secret({ stored: "hunter1" }));
      const bad: object[] = [
        { typo: 1, stringData: { k: "hunter2" } },
        { stringData: { pin: 31337 } },
        { stringData: "hunter3" },
        { data: { k: "hunter!" } },
      ];
      for (const body of bad) {
        for (const type of ["apply", "merge", "strategic"] as const)
          expectHidden(await failure(cluster.patch(Secret, "a", { type, body }), isClusterError));
        expectHidden(await failure(cluster.replace({ ...live, ...body }), isClusterError));
      }
      expectHidden(
        await failure(
          cluster.patch(Secret, "a", { type: "json", body: [{ op: "add", path: "/typo", value: 1 }] }),
          isInvalid,
        ),
      );
    });
  });

  describe("retries and time", () => {
    /** A connection through a gateway that spoils the first requests for ConfigMaps. */
    async function flaky(...faults: (number | "reset" | "hang")[]) {
      const times: number[] = [];
      const front = await gateway(server, (request, response) => {
        if (!request.url?.includes("configmaps")) return false;
        times.push(performance.now());
        const fault = faults.shift();
        if (fault === "reset") response.destroy();
        else if (typeof fault === "number")
          response.writeHead(fault, fault === 429 ? { "retry-after": "1" } : {}).end("busy");
        return fault !== undefined;
      });
      return { cluster: await inNewNamespace(server, { ...front, retries: 2 }), times };
    }

    it("sends even a create again after a 429, no sooner than Retry-After says", async () => {
      const { cluster, times } = await flaky(429);
      await cluster.create(configMap("a"));
      expect((times[1] ?? 0) - (times[0] ?? 0)).toBeGreaterThan(990);
    });

    it("sends a read or an apply again after a reset or a 503, up to its limit", async () => {
      expect((await (await flaky("reset", 503)).cluster.apply(configMap("a"))).metadata.name).toBe("a");
      const { cluster, times } = await flaky(502, "reset", 503);
      await expect(cluster.get(ConfigMap, "a")).rejects.toThrow("503 Service Unavailable: busy");
      expect(times).toHaveLength(3);
    });

    it("does not repeat a write that may have gone through", async () => {
      const { cluster, times } = await flaky("reset", "reset", "reset", 503);
      await failure(cluster.create(configMap("a")), isConnectionError);
      await failure(cluster.delete(ConfigMap, "a"), isConnectionError);
      await failure(cluster.patch(ConfigMap, "a", { type: "json", body: [] }), isConnectionError);
      await expect(cluster.replace(configMap("a"))).rejects.toThrow("503");
      expect(times).toHaveLength(4);
    });

    it("ends a call on its timeout, its signal or close", async () => {
      const { cluster, times } = await flaky("hang", "hang", "hang");
      const abort = new AbortController();
      const aborted = expect(cluster.get(ConfigMap, "a", { signal: abort.signal })).rejects.toThrow("enough");
      const closed = expect(cluster.get(ConfigMap, "a")).rejects.toThrow("has been closed");
      await expect.poll(() => times, { timeout: 30_000 }).toHaveLength(2);
      expect((await failure(cluster.get(ConfigMap, "a", { timeoutMs: 100 }), isTimeout)).message).toContain("0.1 s");
      abort.abort(new Error("enough"));
      await aborted;
      cluster.close();
      await closed;
    });
  });
});
