import { describe, expect, it } from "vitest";
import { CORE, configMap, DEPLOYMENTS, deployment, lamps, start, template } from "./support.js";

const WEB = `${DEPLOYMENTS}/web`;
const fieldsOf = ({ body }) => body.details.causes.map(({ field }) => field);

describe("writes", () => {
  it("counts generations, and leaves an object alone when nothing changes", async () => {
    const { apply } = await start();
    const first = await apply(WEB, deployment());
    expect([first.status, first.body.metadata.generation, first.body.spec.replicas]).toEqual([201, 1, 1]);
    expect((await apply(WEB, deployment())).body).toEqual(first.body);
    expect((await apply(WEB, deployment({ replicas: 2 }))).body.metadata.generation).toBe(2);
  });

  it("refuses a move to Recreate, because the stored defaults stay", async () => {
    const { apply } = await start({ objects: [deployment()] });
    const reply = await apply(WEB, deployment({ strategy: { type: "Recreate" } }), "fieldManager=test&force=true");
    expect(fieldsOf(reply)).toEqual(["spec.strategy.rollingUpdate"]);
  });

  it("refuses an emptied map in a custom resource, and shows the object in each version", async () => {
    const { apply, get } = await start({ objects: [lamps] });
    const lamp = (tags) => ({ apiVersion: "example.com/v2", kind: "Lamp", metadata: { name: "a" }, spec: { tags } });
    const path = (version) => `/apis/example.com/${version}/namespaces/default/lamps/a`;
    await apply(path("v2"), lamp({ a: "1" }));
    expect((await get(path("v1"))).body).toMatchObject({ apiVersion: "example.com/v1", spec: { size: 1 } });
    expect(fieldsOf(await apply(path("v2"), lamp({})))).toEqual(["spec.tags"]);
  });

  it("warns of an unknown field, or refuses it when strict", async () => {
    const { send } = await start();
    const body = { ...configMap("a"), dta: {} };
    expect((await send("POST", `${CORE}/configmaps?fieldValidation=Strict`, body)).status).toBe(400);
    expect(await send("POST", `${CORE}/configmaps`, body)).toMatchObject({
      status: 201,
      warning: expect.stringContaining("dta"),
    });
  });

  it("keeps an integer past 2^53 exact", async () => {
    const { box, send } = await start({ objects: [lamps] });
    const path = "/apis/example.com/v1/namespaces/default/lamps";
    await send(
      "POST",
      path,
      '{"apiVersion":"example.com/v1","kind":"Lamp","metadata":{"name":"a"},"spec":{"size":9007199254740993}}',
    );
    expect(await (await box.fetch(`${box.url}${path}/a`)).text()).toContain("9007199254740993");
  });

  it("gives an address and a node port to one Service at a time, and checks the ports' range but in a dry run", async () => {
    const { send } = await start();
    const create = (name, spec, query = "") => send("POST", `${CORE}/services${query}`, { metadata: { name }, spec });
    const { clusterIP, ports } = (await create("a", { type: "NodePort", ports: [{ port: 80 }] })).body.spec;
    expect(fieldsOf(await create("b", { clusterIP, ports: [{ port: 80 }] }))).toEqual(["spec.clusterIPs"]);
    expect(fieldsOf(await create("b", { type: "NodePort", ports }))).toEqual(["spec.ports[0].nodePort"]);
    await send("DELETE", `${CORE}/services/a`);
    expect((await create("b", { type: "NodePort", clusterIP, ports })).status).toBe(201);
    const low = { type: "NodePort", ports: [{ port: 80, nodePort: 1 }] };
    expect([(await create("c", low, "?dryRun=All")).status, (await create("c", low)).status]).toEqual([201, 422]);
  });

  it("evicts a Pod only while its budget allows", async () => {
    const status = { phase: "Running", conditions: [{ type: "Ready", status: "True" }] };
    const pod = (name) => ({
      apiVersion: "v1",
      kind: "Pod",
      ...template,
      metadata: { ...template.metadata, name },
      status,
    });
    const budget = {
      apiVersion: "policy/v1",
      kind: "PodDisruptionBudget",
      metadata: { name: "web" },
      spec: { minAvailable: 1, selector: { matchLabels: { app: "web" } } },
      status: { observedGeneration: 1, disruptionsAllowed: 1, currentHealthy: 2, desiredHealthy: 1, expectedPods: 2 },
    };
    const { send, get } = await start({ objects: [pod("a"), pod("b"), budget] });
    const evict = async (name) => (await send("POST", `${CORE}/pods/${name}/eviction`, { metadata: { name } })).status;
    expect([await evict("a"), await evict("b"), (await get(`${CORE}/pods/a`)).status]).toEqual([201, 429, 404]);
  });
});

describe("controllers", () => {
  const owned = (name, owner, more = {}) =>
    configMap(name, {
      ownerReferences: [{ apiVersion: "v1", kind: "ConfigMap", name: owner, uid: owner, blockOwnerDeletion: true }],
      ...more,
    });
  const names = async (get, path = `${CORE}/configmaps`) =>
    (await get(path)).body.items.map(({ metadata }) => metadata.name);
  const family = (more = {}) => [owned("c", "b", more), owned("b", "a", { uid: "b" }), configMap("a", { uid: "a" })];

  it.each([
    ["Background", ["kube-root-ca.crt"]],
    ["Foreground", ["kube-root-ca.crt"]],
    ["Orphan", ["b", "c", "kube-root-ca.crt"]],
  ])("collects dependents with the policy %s", async (propagationPolicy, left) => {
    const { send, get } = await start({ objects: family() });
    await send("DELETE", `${CORE}/configmaps/a`, { propagationPolicy });
    expect(await names(get)).toEqual(left);
  });

  it("keeps an owner in the foreground until its last dependent has gone", async () => {
    const { send, get, merge } = await start({ objects: family({ finalizers: ["example.com/hold"] }) });
    await send("DELETE", `${CORE}/configmaps/a?propagationPolicy=Foreground`);
    expect(await names(get)).toEqual(["a", "b", "c", "kube-root-ca.crt"]);
    await merge(`${CORE}/configmaps/c`, { metadata: { finalizers: null } });
    expect(await names(get)).toEqual(["kube-root-ca.crt"]);
  });

  it("keeps an object whose owner it never held", async () => {
    expect(await names((await start({ objects: [owned("b", "elsewhere")] })).get)).toContain("b");
  });

  it("furnishes a namespace, and empties it before it goes", async () => {
    const held = configMap("a", { namespace: "shop", finalizers: ["example.com/hold"] });
    const { send, get, merge } = await start({
      objects: [held, { apiVersion: "v1", kind: "Namespace", metadata: { name: "shop" } }],
    });
    const shop = "/api/v1/namespaces/shop";
    expect(await names(get, `${shop}/serviceaccounts`)).toEqual(["default"]);
    await send("DELETE", shop);
    expect(await names(get, `${shop}/configmaps`)).toEqual(["a"]);
    expect((await send("POST", `${shop}/configmaps`, configMap("b"))).status).toBe(403);
    await merge(`${shop}/configmaps/a`, { metadata: { finalizers: null } });
    expect((await get(shop)).status).toBe(404);
  });

  it("stops serving a deleted definition, whose objects do not come back", async () => {
    const { send, get } = await start({
      objects: [lamps, { apiVersion: "example.com/v1", kind: "Lamp", metadata: { name: "a" } }],
    });
    const definitions = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions";
    await send("DELETE", `${definitions}/lamps.example.com`);
    expect((await get("/apis/example.com/v1/lamps")).status).toBe(404);
    await send("POST", definitions, lamps);
    expect(await names(get, "/apis/example.com/v1/lamps")).toEqual([]);
  });
});
