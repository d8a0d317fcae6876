import { describe, expect, it } from "vitest";
import { sandbox } from "../src/index.js";
import { CORE, configMap, start } from "./support.js";

const MAPS = `${CORE}/configmaps`;

describe("lists and watches", () => {
  it("shows all pages as the store was at the first, until that is forgotten", async () => {
    const { box, get, send } = await start({ objects: ["a", "b", "c"].map((name) => configMap(name)) });
    const next = `${MAPS}?limit=2&continue=${(await get(`${MAPS}?limit=1`)).body.metadata.continue}`;
    await send("DELETE", `${MAPS}/b`);
    expect((await get(next)).body.items.map(({ metadata }) => metadata.name)).toEqual(["b", "c"]);
    box.compact();
    expect((await get(next)).body).toMatchObject({ code: 410, reason: "Expired" });
  });

  it("tells a watcher what enters and leaves its selection, and ends with a bookmark", async () => {
    const { watch, merge, send } = await start({ objects: [configMap("a")] });
    const events = await watch(`${MAPS}?watch=1&labelSelector=on&allowWatchBookmarks=true&timeoutSeconds=1`);
    for (const on of ["1", "2", null]) await merge(`${MAPS}/a`, { metadata: { labels: { on } } });
    await send("DELETE", `${MAPS}/a`);
    expect((await events()).map(({ type }) => type)).toEqual(["ADDED", "MODIFIED", "DELETED", "BOOKMARK"]);
  });

  it("cuts watches, and answers one from a forgotten version with 410", async () => {
    const { box, watch } = await start();
    const events = await watch(`${MAPS}?watch=1&resourceVersion=1`);
    box.cutWatches();
    expect(await events()).toMatchObject([{ type: "ADDED" }]);
    box.compact();
    expect(await (await watch(`${MAPS}?watch=1&resourceVersion=1`))()).toMatchObject([
      { type: "ERROR", object: { code: 410 } },
    ]);
  });
});

describe("for tests", () => {
  it("picks names by its seed, and takes the time from its clock", async () => {
    const create = async (seed) => {
      const { send } = await start({ seed, clock: () => new Date("2030-01-01T00:00:00Z") });
      return (await send("POST", MAPS, { metadata: { generateName: "a-" } })).body.metadata;
    };
    const first = await create(1);
    expect(first.creationTimestamp).toBe("2030-01-01T00:00:00Z");
    expect(await create(1)).toEqual(first);
    expect((await create(2)).name).not.toBe(first.name);
  });

  it("fails on demand, and logs the client's retry", async () => {
    const { box } = await start();
    box.failNext({ status: 429, method: "PATCH", retryAfterSeconds: 0 });
    await box.cluster.apply(configMap("a"));
    expect(box.requests.filter(({ method }) => method === "PATCH").map(({ status }) => status)).toEqual([429, 201]);
  });

  it("serves a kind behind a feature gate only with the gate on", async () => {
    const path = "/apis/certificates.k8s.io/v1beta1/clustertrustbundles";
    expect((await (await start()).get(path)).status).toBe(404);
    expect((await (await start({ featureGates: { ClusterTrustBundle: true } })).get(path)).status).toBe(200);
  });

  it.each([
    [{ disableAdmissionPlugins: ["ServiceAcount"] }, 'did you mean "ServiceAccount"'],
    [{ objects: [configMap("a"), configMap("Bad")] }, "objects[1]"],
    [{ objects: [configMap("a", { namespace: "absent" })] }, 'namespaces "absent" not found'],
    [{ kubernetesVersion: "latest" }, "kubernetesVersion"],
  ])("refuses the options %j", (options, message) => expect(sandbox(options)).rejects.toThrow(message));
});

describe("what is not modelled", () => {
  it.each([
    ["GET", `${CORE}/pods/a/log`, 501],
    ["POST", `${CORE}/serviceaccounts/default/token`, 501],
    ["POST", "/apis/authorization.k8s.io/v1/selfsubjectaccessreviews", 501],
  ])("%s %s fails", async (method, path, status) => {
    expect((await (await start()).send(method, path, method === "POST" ? {} : undefined)).status).toBe(status);
  });

  it("refuses protobuf", async () => {
    expect((await (await start()).send("POST", MAPS, "k8s", "application/vnd.kubernetes.protobuf")).status).toBe(415);
  });

  it("refuses a write that a webhook would judge, unless that plugin is off", async () => {
    const webhook = {
      name: "check.example.com",
      clientConfig: { service: { namespace: "default", name: "check" } },
      sideEffects: "None",
      admissionReviewVersions: ["v1"],
      rules: [{ operations: ["CREATE"], apiGroups: [""], apiVersions: ["v1"], resources: ["configmaps"] }],
    };
    const type = { apiVersion: "admissionregistration.k8s.io/v1", kind: "ValidatingWebhookConfiguration" };
    const objects = [{ ...type, metadata: { name: "check" }, webhooks: [webhook] }];
    const statusWith = async (disableAdmissionPlugins) =>
      (await (await start({ objects, disableAdmissionPlugins })).send("POST", MAPS, configMap("a"))).status;
    expect([await statusWith([]), await statusWith(["ValidatingAdmissionWebhook"])]).toEqual([501, 201]);
  });
});
