/** Each of these is what a real server answered where the sandbox once did not. */
import { describe, expect, it } from "vitest";
import { CORE, DEPLOYMENTS, deployment, lamps, start, template } from "./support.js";

const WEB = `${DEPLOYMENTS}/web`;
const fieldsOf = ({ body }) => body.details.causes.map(({ field }) => field);
const ownedText = ({ body }) => JSON.stringify(body.metadata.managedFields ?? []);
const named = (apiVersion, kind, rest, metadata = {}) => ({
  apiVersion,
  kind,
  metadata: { name: "a", ...metadata },
  ...rest,
});

describe("ownership", () => {
  it("gives a field that its gate drops an owner all the same", async () => {
    const spec = { strategy: "OldestEmulationVersion" };
    const reply = await (await start()).send("POST", "/apis/coordination.k8s.io/v1/namespaces/default/leases", {
      metadata: { name: "a" },
      spec,
    });
    expect(reply.body.spec).toEqual({});
    expect(ownedText(reply)).toContain("f:strategy");
  });

  it.each([
    ["/apis/apps/v1/namespaces/default/daemonsets", deployment().spec, "f:deprecated.daemonset.template.generation"],
    [
      "/apis/autoscaling/v1/namespaces/default/horizontalpodautoscalers",
      { maxReplicas: 2, scaleTargetRef: { apiVersion: "apps/v1", kind: "Deployment", name: "web" } },
      "f:targetCPUUtilizationPercentage",
    ],
  ])("gives the creator in %s what the server's conversion adds", async (path, spec, field) => {
    expect(ownedText(await (await start()).send("POST", path, { metadata: { name: "a" }, spec }))).toContain(field);
  });

  it("records no time for a write through the scale", async () => {
    const { merge, get } = await start({ objects: [deployment()] });
    await merge(`${WEB}/scale?fieldManager=scaler`, { spec: { replicas: 2 } });
    expect((await get(WEB)).body.metadata.managedFields[0]).toEqual({
      manager: "scaler",
      operation: "Update",
      apiVersion: "apps/v1",
      subresource: "scale",
      fieldsType: "FieldsV1",
      fieldsV1: { "f:spec": { "f:replicas": {} } },
    });
  });

  it("lets the server apply a FlowSchema's condition", async () => {
    const spec = { priorityLevelConfiguration: { name: "absent" } };
    const { get } = await start({ objects: [named("flowcontrol.apiserver.k8s.io/v1", "FlowSchema", { spec })] });
    expect((await get("/apis/flowcontrol.apiserver.k8s.io/v1/flowschemas/a")).body).toMatchObject({
      metadata: { managedFields: [{ operation: "Apply", subresource: "status" }, { operation: "Update" }] },
      status: { conditions: [{ type: "Dangling", status: "True" }] },
    });
  });
});

describe("status", () => {
  it.each([
    [
      "apiregistration.k8s.io/v1",
      "APIService",
      { group: "a.example.com", version: "v1", groupPriorityMinimum: 1, versionPriority: 1 },
      "v1.a.example.com",
      "status",
    ],
    ["flowcontrol.apiserver.k8s.io/v1", "FlowSchema", { priorityLevelConfiguration: { name: "a" } }, "a", "type"],
  ])("refuses an empty condition in %s", async (apiVersion, kind, spec, name, field) => {
    const { merge } = await start({ objects: [named(apiVersion, kind, { spec }, { name })] });
    const reply = await merge(`/apis/${apiVersion}/${kind.toLowerCase()}s/${name}/status`, {
      status: { conditions: [{}] },
    });
    expect(fieldsOf(reply)).toEqual([`status.conditions[0].${field}`]);
  });

  it("gives a load balancer's address its mode", async () => {
    const spec = { type: "LoadBalancer", ports: [{ port: 80 }] };
    const { merge } = await start({ objects: [named("v1", "Service", { spec })] });
    const ingress = [{ ip: "192.0.2.9" }, { ip: "192.0.2.10", ipMode: "Proxy" }, { hostname: "edge.example.com" }];
    const { body } = await merge(`${CORE}/services/a/status`, { status: { loadBalancer: { ingress } } });
    expect(body.status.loadBalancer.ingress.map(({ ipMode }) => ipMode)).toEqual(["VIP", "Proxy", undefined]);
  });

  it("drops a count whose feature gate is off", async () => {
    const { merge } = await start({ objects: [deployment()] });
    expect((await merge(`${WEB}/status`, { status: { terminatingReplicas: 1 } })).body.status).toEqual({});
  });

  it("refuses more ready Pods in a Job than it has active", async () => {
    const spec = { template: { spec: { ...template.spec, restartPolicy: "Never" } } };
    const { merge } = await start({ objects: [named("batch/v1", "Job", { spec })] });
    const write = (status) => merge("/apis/batch/v1/namespaces/default/jobs/a/status", { status });
    expect(fieldsOf(await write({ ready: 2 }))).toEqual(["status.ready"]);
    expect(fieldsOf(await write({ completedIndexes: "1" }))).toEqual(["status.completedIndexes"]);
    expect((await write({ ready: 2, active: 2 })).status).toBe(200);
  });

  it("completes a Job only with its times and conditions, and for good", async () => {
    const spec = { template: { spec: { ...template.spec, restartPolicy: "Never" } } };
    const { merge } = await start({ objects: [named("batch/v1", "Job", { spec })] });
    const write = (status) => merge("/apis/batch/v1/namespaces/default/jobs/a/status", { status });
    const [met, complete] = ["SuccessCriteriaMet", "Complete"].map((type) => ({ type, status: "True" }));
    expect(fieldsOf(await write({ conditions: [complete], active: 1 })).sort()).toEqual([
      "status.active",
      "status.completionTime",
      "status.conditions",
      "status.startTime",
    ]);
    const times = { startTime: "2030-01-01T00:00:00Z", completionTime: "2030-01-02T00:00:00Z" };
    expect((await write({ conditions: [met, complete], succeeded: 1, ...times })).status).toBe(200);
    expect(fieldsOf(await write({ succeeded: 0 }))).toEqual(["status.succeeded"]);
    expect(fieldsOf(await write({ conditions: [met] }))).toContain("status.conditions");
  });

  it("takes a Job's indexes only if they rise, fit, and are not both completed and failed", async () => {
    const indexed = { completionMode: "Indexed", completions: 4, backoffLimitPerIndex: 1 };
    const spec = { ...indexed, template: { spec: { ...template.spec, restartPolicy: "Never" } } };
    const { merge } = await start({ objects: [named("batch/v1", "Job", { spec })] });
    const write = (status) => merge("/apis/batch/v1/namespaces/default/jobs/a/status", { status });
    for (const completedIndexes of ["1,0", "4", "1-1", "x"]) {
      expect(fieldsOf(await write({ completedIndexes }))).toEqual(["status.completedIndexes"]);
    }
    expect(fieldsOf(await write({ completedIndexes: "0-2", failedIndexes: "1" }))).toEqual(["status.failedIndexes"]);
    expect((await write({ completedIndexes: "0-2", failedIndexes: "3" })).status).toBe(200);
  });

  it("starts a container again only as its Pod's policy says", async () => {
    const spec = { ...template.spec, restartPolicy: "OnFailure" };
    const { merge } = await start({ objects: [named("v1", "Pod", { spec })] });
    const write = (state) =>
      merge(`${CORE}/pods/a/status`, { status: { containerStatuses: [{ name: "web", state }] } });
    for (const state of [{ terminated: { exitCode: 1 } }, { running: {} }, { terminated: { exitCode: 0 } }]) {
      expect((await write(state)).status).toBe(200);
    }
    expect(fieldsOf(await write({ running: {} }))).toEqual(["status.containerStatuses[0].state"]);
  });

  it("refuses a claim's negative capacity, and an allocation of anything but storage", async () => {
    const spec = { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } };
    const { merge } = await start({ objects: [named("v1", "PersistentVolumeClaim", { spec })] });
    const status = { capacity: { storage: "-1" }, allocatedResources: { cpu: "1" } };
    expect(fieldsOf(await merge(`${CORE}/persistentvolumeclaims/a/status`, { status }))).toEqual([
      "status.capacity[storage]",
      "status.allocatedResources",
    ]);
  });

  it("refuses counts that do not add up", async () => {
    const { merge } = await start({ objects: [deployment()] });
    const write = (status) => merge(`${WEB}/status`, { status });
    expect(fieldsOf(await write({ replicas: 1, readyReplicas: 2, unavailableReplicas: -1 })).sort()).toEqual([
      "status.readyReplicas",
      "status.unavailableReplicas",
    ]);
    expect((await write({ replicas: 2, readyReplicas: 2, availableReplicas: 1, collisionCount: 1 })).status).toBe(200);
    expect(fieldsOf(await write({ collisionCount: 0 }))).toEqual(["status.collisionCount"]);
  });

  it("lists a Pod's address, and refuses a malformed one", async () => {
    const { merge } = await start({ objects: [named("v1", "Pod", { spec: template.spec })] });
    const write = (podIP) => merge(`${CORE}/pods/a/status`, { status: { podIP } });
    expect(fieldsOf(await write("beta"))).toEqual(["status.podIPs[0]"]);
    expect((await write("10.0.0.1")).body.status.podIPs).toEqual([{ ip: "10.0.0.1" }]);
  });

  it("keeps the one that a ServiceCIDR is created with", async () => {
    const conditions = [
      { type: "Ready", status: "True", reason: "A", message: "", lastTransitionTime: "2030-01-01T00:00:00Z" },
    ];
    const body = { metadata: { name: "a" }, spec: { cidrs: ["192.0.2.0/24"] }, status: { conditions } };
    const reply = await (await start()).send("POST", "/apis/networking.k8s.io/v1/servicecidrs", body);
    expect(reply.body.status).toEqual({ conditions });
  });

  it("has none in a release from before the kind had one", async () => {
    const { body } = await (await start()).get("/apis/resource.k8s.io/v1alpha3");
    expect(body.resources.map(({ name }) => name)).toEqual(["devicetaintrules"]);
  });
});

describe("objects", () => {
  it("creates by a strict apply a kind that has more fields in a later release", async () => {
    const rule = named("resource.k8s.io/v1alpha3", "DeviceTaintRule", {
      spec: { taint: { key: "a", effect: "NoSchedule" } },
    });
    const query = "fieldManager=a&fieldValidation=Strict";
    expect((await (await start()).apply("/apis/resource.k8s.io/v1alpha3/devicetaintrules/a", rule, query)).status).toBe(
      201,
    );
  });

  it("sorts the selector in a scale", async () => {
    const matchExpressions = [
      { key: "app", operator: "In", values: ["web", "api"] },
      { key: "aa", operator: "DoesNotExist" },
    ];
    const { get } = await start({ objects: [deployment({ selector: { matchExpressions } })] });
    expect((await get(`${WEB}/scale`)).body.status.selector).toBe("!aa,app in (api,web)");
  });

  it("refuses a custom field of the wrong type that has fields in it, also when not strict", async () => {
    const { send } = await start({ objects: [lamps] });
    const lamp = named("example.com/v1", "Lamp", { spec: { tags: [{ a: "b" }] } });
    expect((await send("POST", "/apis/example.com/v1/namespaces/default/lamps", lamp)).status).toBe(422);
  });

  it("forgets all managers after an update with an item that has no key", async () => {
    const level = named("flowcontrol.apiserver.k8s.io/v1", "PriorityLevelConfiguration", {
      spec: { type: "Limited", limited: { limitResponse: { type: "Reject" } } },
    });
    const { merge } = await start({ objects: [level] });
    const reply = await merge("/apis/flowcontrol.apiserver.k8s.io/v1/prioritylevelconfigurations/a", {
      status: { conditions: [{}] },
    });
    expect([reply.status, ownedText(reply)]).toEqual([200, "[]"]);
  });

  it("cannot merge a strategic patch into free-form data", async () => {
    const { send } = await start({
      objects: [named("apps/v1", "ControllerRevision", { revision: 1, data: { a: { b: 1 } } })],
    });
    const path = "/apis/apps/v1/namespaces/default/controllerrevisions/a";
    expect(
      (await send("PATCH", path, { data: { a: { b: 2 } } }, "application/strategic-merge-patch+json")).status,
    ).toBe(500);
  });

  it("counts a CSIDriver's generations from its first change", async () => {
    const { get, merge } = await start({ objects: [named("storage.k8s.io/v1", "CSIDriver", { spec: {} })] });
    const path = "/apis/storage.k8s.io/v1/csidrivers/a";
    expect((await get(path)).body.metadata.generation).toBeUndefined();
    expect((await merge(path, { spec: { storageCapacity: true } })).body.metadata.generation).toBe(1);
  });

  it("gives the generated labels only to a Job that has none of its own", async () => {
    const { apply } = await start();
    const spec = { template: { ...template, spec: { ...template.spec, restartPolicy: "Never" } } };
    const labelsWith = async (name, labels) =>
      (
        await apply(
          `/apis/batch/v1/namespaces/default/jobs/${name}`,
          named("batch/v1", "Job", { spec }, { name, labels }),
        )
      ).body.metadata.labels;
    expect(await labelsWith("a", undefined)).toMatchObject({ app: "web", "job-name": "a" });
    expect(await labelsWith("b", { app: "web" })).toEqual({ app: "web" });
  });

  it("writes null for the group of a typed reference", async () => {
    const spec = { defaultBackend: { resource: { kind: "Bucket", name: "a" } } };
    const { body } = await (await start()).send("POST", "/apis/networking.k8s.io/v1/namespaces/default/ingresses", {
      metadata: { name: "a" },
      spec,
    });
    expect(body.spec.defaultBackend.resource.apiGroup).toBeNull();
  });

  it("deletes at once what a background delete frees of the finalizer orphan", async () => {
    const { box, send, watch } = await start({ objects: [named("v1", "Secret", {}, { finalizers: ["orphan"] })] });
    const events = await watch(`${CORE}/secrets?watch=1`);
    await send("DELETE", `${CORE}/secrets/a?propagationPolicy=Background`);
    box.cutWatches();
    expect((await events()).map(({ type }) => type)).toEqual(["ADDED", "DELETED"]);
  });

  it("cannot read a very long key in an apply, which is YAML", async () => {
    const body = named("v1", "ConfigMap", { data: { ["k".repeat(2000)]: "" } });
    expect((await (await start()).apply(`${CORE}/configmaps/a`, body)).status).toBe(400);
  });
});
