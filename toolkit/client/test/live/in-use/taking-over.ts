import { Deployment } from "@kubewright/apps-v1";
import { ConfigMap, Secret } from "@kubewright/core-v1";
import { type ApiServer, kubectl } from "@kubewright/servers";
import { expect, it } from "vitest";
import { type Cluster, diffObjects, isConflict, isInvalid } from "../../../src/index.js";
import { failure, noting } from "../../support/cluster.js";
import { configMap, deployment, podTemplate } from "../../support/objects.js";
import { gateway } from "../../support/proxies.js";

const app = { name: "app", image: "app:1" };
const withPod = (pod: object, spec = {}) =>
  deployment("web", { ...spec, template: { ...podTemplate("web"), spec: { containers: [app], ...pod } } });
const privileged = withPod({ containers: [{ ...app, securityContext: { privileged: true } }] });
const secret = (stringData: Record<string, string>) => Secret.create({ metadata: { name: "a" }, stringData });
const service = (...ports: number[]) => ({
  apiVersion: "v1",
  kind: "Service",
  metadata: { name: "a" },
  spec: { clusterIP: "None", ports: ports.map((port) => ({ name: `p${port}`, port })) },
});

export function takingOver(server: ApiServer): void {
  const run = (cluster: Cluster, line: string, ...objects: object[]) =>
    kubectl(server, `-n ${cluster.namespace} ${line}`, objects);
  const content = ({ metadata, status, ...rest }: Record<string, unknown>) => rest;

  const seenByKubectl = async (cluster: Cluster, object: object) =>
    content(JSON.parse(await run(cluster, "get -o json", object)).items[0]);

  it.each([
    ["a privilege", privileged, withPod({})],
    ["a sidecar", withPod({ containers: [{ name: "side", image: "side:1" }, app] }), withPod({})],
    ["an image", withPod({}), withPod({ containers: [{ ...app, image: "app:2" }] })],
    ["a key", configMap("a", { x: "1", y: "1" }), configMap("a", { x: "2" })],
    ["every key", configMap("a", { x: "1" }), ConfigMap.create({ metadata: { name: "a" } })],
    ["a port", service(80, 81), service(82, 80)],
    [
      "a volume's source",
      withPod({ volumes: [{ name: "v", emptyDir: {} }] }),
      withPod({ volumes: [{ name: "v", configMap: { name: "c" } }] }),
    ],
  ])("changes %s as kubectl does, and foretells it without a write", async (_, before, after) => {
    const [{ cluster, said }, { cluster: witness }] = [await noting(server), await noting(server)];
    await Promise.all([
      run(cluster, "apply", before),
      run(witness, "apply", before).then(() => run(witness, "apply", after)),
    ]);
    const expected = await seenByKubectl(witness, after);
    const untouched = await cluster.get(before);

    const diff = await cluster.diff(after);
    const dry = await cluster.apply(after, { dryRun: true });
    expect(await cluster.get(before)).toEqual(untouched);
    expect(said("apply/taken-over")).toEqual(
      Array(2).fill(expect.stringContaining('would take over the fields of "kubectl-client-side-apply"')),
    );

    const applied = await cluster.apply(after);
    expect(await seenByKubectl(cluster, after)).toEqual(expected);
    expect(content({ ...dry })).toEqual(expected);
    expect(diff).toEqual(diffObjects(untouched, applied));
    expect(JSON.stringify(applied.metadata)).not.toContain("kubectl");
    expect(said("apply/taken-over").at(-1)).toContain("took over");
  });

  it("removes a Secret's key that was given as stringData", async () => {
    const { cluster } = await noting(server);
    await run(cluster, "apply", secret({ x: "1", y: "1" }));
    expect((await cluster.diff(secret({ x: "1" }))).changes).toEqual([{ path: ["data", "y"], before: "(hidden)" }]);
    expect((await cluster.apply(secret({ x: "1" }))).data).toEqual({ x: "MQ==" });
  });

  it("is not stopped, offline or by the server, by fields that are about to go", async () => {
    const { cluster } = await noting(server);
    await run(cluster, "apply", withPod({ volumes: [{ name: "v", emptyDir: {} }] }));
    const recreate = withPod(
      { volumes: [{ name: "v", configMap: { name: "c" } }] },
      { strategy: { type: "Recreate" } },
    );
    expect(await cluster.applyAll([recreate])).toMatchObject([{ state: "configured" }]);
    expect((await cluster.get(recreate)).spec.strategy).toEqual({ type: "Recreate" });
  });

  it("refuses a change to an immutable field of kubectl's before any write", async () => {
    const front = await gateway(server);
    const { cluster } = await noting(server, front);
    await run(cluster, "apply", withPod({}));
    const moved = deployment("web", { selector: { matchLabels: { app: "other" } }, template: podTemplate("other") });
    const { issues } = await failure(cluster.applyAll([configMap("a"), moved]), isInvalid);
    expect([issues, front.writes()]).toMatchObject([[{ field: "spec.selector", index: 1 }], []]);
  });

  it("sees no change in the same manifest, and needs one request once that is done", async () => {
    const front = await gateway(server);
    const { cluster } = await noting(server, { ...front, validate: false });
    await run(cluster, "apply", privileged);
    expect((await cluster.diff(privileged)).action).toBe("none");
    await cluster.apply(privileged);
    front.requests.length = 0;
    await cluster.apply(privileged);
    expect(front.requests).toHaveLength(1);
  });

  it("knows client-side apply under another name, and after managedFields were cleared", async () => {
    const { cluster } = await noting(server);
    await run(
      cluster,
      "apply --field-manager ci",
      configMap("a", { x: "1", y: "1" }),
      configMap("b", { x: "1", y: "1" }),
    );
    await run(cluster, 'patch configmap b --type merge -p {"metadata":{"managedFields":[{}]}}');
    for (const name of ["a", "b"]) {
      expect((await cluster.apply(configMap(name, { x: "2" }), { dryRun: true })).data).toEqual({ x: "2" });
      expect((await cluster.apply(configMap(name, { x: "2" }))).data).toEqual({ x: "2" });
    }
  });

  it("hands nothing over while someone else's field conflicts, and names only that one", async () => {
    const { cluster } = await noting(server);
    await run(cluster, "apply", configMap("a", { x: "1", y: "1", z: "1" }));
    await run(cluster, 'patch configmap a -p {"data":{"y":"2"}}');
    const before = await cluster.get(ConfigMap, "a");
    const changed = configMap("a", { x: "3", y: "3" });
    expect((await failure(cluster.apply(changed), isConflict)).conflicts).toEqual([
      { field: ".data.y", manager: "kubectl-patch" },
    ]);
    expect(await cluster.get(before)).toEqual(before);
    expect((await cluster.apply(changed, { force: true })).data).toEqual(changed.data);
  });

  it("leaves the object to kubectl for a patch, a part, an addition, or when told to", async () => {
    const { cluster, said } = await noting(server);
    await run(cluster, "apply", withPod({}), configMap("a", { x: "1" }));
    await cluster.apply(ConfigMap.patch({ metadata: { name: "a" }, data: { patched: "1" } }), {
      fieldManager: "patcher",
    });
    await cluster.apply(configMap("a", { added: "1" }), { fieldManager: "adder" });
    expect((await cluster.apply(configMap("a", { told: "1" }), { takeOver: false })).data).toEqual({
      x: "1",
      patched: "1",
      added: "1",
      told: "1",
    });
    const part = { apiVersion: "apps/v1", kind: "Deployment", metadata: { name: "web" }, spec: { paused: true } };
    await cluster.apply(part);
    expect((await cluster.get(Deployment, "web")).spec).toMatchObject({
      paused: true,
      template: { spec: { containers: [app] } },
    });
    expect([said("apply/taken-over").length, said("apply/not-taken-over").length]).toEqual([0, 2]);
  });

  it.each(["create", "apply --server-side"])(
    "names what a manager that did `%s` keeps, and replaces it when asked",
    async (verb) => {
      const { cluster, said } = await noting(server);
      await run(cluster, `${verb} --field-manager helm`, privileged);
      await cluster.apply(withPod({}));
      expect(said("apply/field-kept")).toEqual([
        expect.stringMatching(
          /"helm" holds it: \.spec\.template\.spec\.containers\[name="app"\]\.securityContext\.privileged$/,
        ),
      ]);
      expect((await cluster.diff(withPod({}), { takeOver: ["helm"] })).changes).toMatchObject([
        { before: { privileged: true } },
      ]);
      await cluster.apply(withPod({}), { takeOver: ["helm"] });
      expect(await run(cluster, "get deployment web -o json --show-managed-fields")).not.toMatch(/privileged|helm/);
    },
  );

  it("replaces kubectl's server-side apply when asked, and refuses to if the object would be invalid", async () => {
    const { cluster } = await noting(server);
    await run(cluster, "apply", privileged);
    await run(cluster, "apply --server-side", privileged);
    const takeOver = ["kubectl"];
    await failure(
      cluster.apply({ apiVersion: "apps/v1", kind: "Deployment", metadata: { name: "web" } }, { takeOver }),
      isInvalid,
    );
    expect(JSON.stringify(await cluster.apply(withPod({}), { takeOver }))).not.toMatch(/privileged|kubectl/);
  });

  it("names a dropped field that another manager has come to hold", async () => {
    const { cluster, said } = await noting(server);
    await cluster.apply(configMap("a", { x: "1", y: "1" }));
    await run(cluster, "apply --server-side --field-manager other", configMap("a", { y: "1", z: "1" }));
    await run(cluster, "apply", configMap("b", { x: "1", y: "1" }));
    await run(cluster, 'patch configmap b -p {"data":{"y":"2"}}');
    await cluster.applyAll([configMap("a", { x: "1" }), configMap("b", { x: "1" })], { concurrency: 1 });
    expect(said("apply/field-kept")).toEqual([
      expect.stringMatching(/"other" holds it: .data.y$/),
      expect.stringMatching(/"kubectl-patch" holds it: .data.y$/),
    ]);
  });

  it("applies an object that was read back from kubectl's hands", async () => {
    const { cluster } = await noting(server);
    await run(cluster, "apply", configMap("a", { x: "1", y: "1" }));
    const live = await cluster.get(ConfigMap, "a");
    expect((await cluster.apply({ ...live, data: { x: "1" } })).data).toEqual({ x: "1" });
  });
}
