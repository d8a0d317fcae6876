import { describe, expect, it } from "vitest";
import {
  ACCEPTED,
  claim,
  cluster,
  container,
  object,
  pod,
  priorityClass,
  refused,
  runtimeClass,
  sized,
  storageClass,
  UPDATED,
} from "./support.js";

const quota = (hard: object, rest = {}) => object("v1", "ResourceQuota", "budget", { spec: { hard, ...rest } });
const cpu = (name: string, amount: string, rest = {}) => sized(name, { cpu: amount }, undefined, rest);
const asking = (name: string, amount: string) => pod({ containers: [cpu("web", amount)] }, { name });
const selecting = (scopeName: string, operator: string, values?: string[]) => ({
  scopeSelector: { matchExpressions: [{ scopeName, operator, values }] },
});

/** What a quota on the expected names reports, once the objects are created. */
async function expectUsage(objects: object[], used: object, options = {}) {
  const roomy = quota(Object.fromEntries(Object.keys(used).map((name) => [name, "1T"])));
  const { get } = await cluster([roomy, ...objects], options);
  expect((await get(roomy)).status.used).toEqual(used);
}

describe("Pods", () => {
  it("fills up to the limit, and gives back what has ended or gone", async () => {
    const [first, second] = [asking("a", "600m"), asking("b", "400m")];
    const { create, dryRun, patch, remove } = await cluster([quota({ "requests.cpu": "1" }), first]);
    const message = 'needs 401m more of requests.cpu, and the ResourceQuota "budget" allows 1, of which 600m is used';
    expect(await create(asking("b", "401m"))).toMatchObject(refused(message));
    expect(await dryRun(second)).toMatchObject(ACCEPTED);
    expect(await create(second)).toMatchObject(ACCEPTED);
    await patch(first, { status: { phase: "Succeeded" } }, "/status");
    expect(await dryRun(asking("c", "600m"))).toMatchObject(ACCEPTED);
    expect(await dryRun(asking("c", "1"))).toMatchObject(refused("400m is used"));
    await remove(second);
    expect(await dryRun(asking("c", "1"))).toMatchObject(ACCEPTED);
  });

  it("counts what was there before it, and lets pass what adds nothing", async () => {
    const { dryRun, patch } = await cluster([asking("a", "2"), quota({ cpu: "1" })]);
    expect(await dryRun(asking("b", "1m"))).toMatchObject(refused("2 is used"));
    expect(await dryRun(asking("b", "0"))).toMatchObject(ACCEPTED);
    expect(await patch(asking("a", "2"), { metadata: { labels: { tier: "front" } } })).toMatchObject(UPDATED);
  });

  it("needs cpu and memory stated by every container, by a LimitRange, or by the Pod as a whole", async () => {
    const { create, dryRun } = await cluster([quota({ "limits.memory": "1Gi", "limits.ephemeral-storage": "1Gi" })]);
    const containers = [sized("web", undefined, { memory: "1Mi" })];
    expect(await dryRun(pod({ containers }))).toMatchObject(ACCEPTED);
    const withInit = pod({ containers, initContainers: [container("init")] });
    expect(await dryRun(withInit)).toMatchObject(refused("spec.initContainers[0].resources.limits"));
    expect(await dryRun(pod({ resources: { limits: { cpu: "1" } } }))).toMatchObject(ACCEPTED);
    const limits = [{ type: "Container", default: { memory: "1Mi" } }];
    await create(object("v1", "LimitRange", "sizes", { spec: { limits } }));
    expect(await dryRun(withInit)).toMatchObject(ACCEPTED);
  });

  it("charges sidecars beside both the containers and later init containers", async () => {
    const sidecar = cpu("proxy", "200m", { restartPolicy: "Always" });
    const withInit = (amount: string) =>
      pod({ containers: [cpu("web", "300m")], initContainers: [sidecar, cpu("init", amount)] });
    await expectUsage([withInit("100m")], { cpu: "500m" });
    await expectUsage([withInit("1")], { cpu: "1200m" });
  });

  it("adds overhead to requests, and to the limits that there are", async () => {
    const overhead = { podFixed: { cpu: "250m", "ephemeral-storage": "1Mi" } };
    const web = pod({ runtimeClassName: "gvisor", containers: [sized("web", undefined, { cpu: "1" })] });
    await expectUsage([runtimeClass("gvisor", { overhead }), web], {
      "requests.cpu": "1250m",
      "limits.cpu": "1250m",
      "requests.ephemeral-storage": "1Mi",
      "limits.ephemeral-storage": "0",
    });
  });

  it("charges a Pod's own resources in place of its containers'", async () => {
    await expectUsage([pod({ containers: [cpu("web", "1")], resources: { requests: { cpu: "2" } } })], { cpu: "2" });
  });

  it("charges huge pages under both names, and extended resources only as requests", async () => {
    const web = pod({
      containers: [sized("web", {}, { memory: "1Gi", "hugepages-2Mi": "4Mi", "example.com/gpu": "2" })],
    });
    const used = { "hugepages-2Mi": "4Mi", "requests.hugepages-2Mi": "4Mi", "requests.example.com/gpu": "2" };
    await expectUsage([web], used);
    const { dryRun } = await cluster([quota({ "example.com/gpu": "0", "limits.example.com/gpu": "0" })]);
    expect(await dryRun(web)).toMatchObject(ACCEPTED);
  });
});

describe("scopes", () => {
  const term = { topologyKey: "zone", namespaceSelector: {} };
  const pods = {
    plain: pod(),
    timed: pod({ activeDeadlineSeconds: 60 }),
    sized: asking("web", "1"),
    urgent: pod({ priorityClassName: "urgent" }),
    social: pod({ affinity: { podAffinity: { requiredDuringSchedulingIgnoredDuringExecution: [term] } } }),
  };

  it.each([
    [{ scopes: ["Terminating"] }, "timed"],
    [{ scopes: ["NotTerminating", "BestEffort"] }, "plain urgent social"],
    [{ scopes: ["NotBestEffort"] }, "sized"],
    [{ scopes: ["CrossNamespacePodAffinity"] }, "social"],
    [{ scopes: ["PriorityClass"] }, "urgent"],
    [selecting("PriorityClass", "In", ["urgent"]), "urgent"],
    [selecting("PriorityClass", "NotIn", ["urgent"]), "plain timed sized social"],
    [selecting("PriorityClass", "DoesNotExist"), "plain timed sized social"],
  ])("%j covers %s", async (scope, expected) => {
    const { dryRun } = await cluster([priorityClass("urgent", 10), quota({ pods: "0" }, scope)]);
    const covered = [];
    for (const [name, one] of Object.entries(pods)) if ((await dryRun(one)).status === 403) covered.push(name);
    expect(covered.join(" ")).toBe(expected);
  });

  it.each([
    ["1.32", 200],
    ["1.34", 403],
  ])("in %s, a deadline that moves a Pod into a full scope gets %i", async (kubernetesVersion, status) => {
    const { patch } = await cluster([quota({ pods: "0" }, { scopes: ["Terminating"] }), pod()], { kubernetesVersion });
    expect((await patch(pod(), { spec: { activeDeadlineSeconds: 60 } })).status).toBe(status);
  });

  it("covers claims by their attributes class", async () => {
    const gold = quota({ persistentvolumeclaims: "0" }, selecting("VolumeAttributesClass", "In", ["gold"]));
    const { dryRun } = await cluster([gold]);
    expect(await dryRun(claim("1Gi"))).toMatchObject(ACCEPTED);
    expect(await dryRun(claim("1Gi", { volumeAttributesClassName: "gold" }))).toMatchObject(refused("allows 0"));
  });
});

describe("other kinds", () => {
  const service = (name: string, spec: object) => {
    const ports = [80, 443].map((port) => ({ name: `p${port}`, port }));
    return object("v1", "Service", name, { spec: { ports, ...spec } });
  };

  it("charges storage in all and by class, the default class too", async () => {
    const annotations = { "storageclass.kubernetes.io/is-default-class": "true" };
    const claims = [claim("1Gi"), claim("2Gi", { storageClassName: "" }, { name: "other" })];
    await expectUsage([storageClass("fast", {}, { annotations }), ...claims], {
      persistentvolumeclaims: "2",
      "requests.storage": "3Gi",
      "fast.storageclass.storage.k8s.io/persistentvolumeclaims": "1",
      "fast.storageclass.storage.k8s.io/requests.storage": "1Gi",
    });
  });

  it("charges node ports and load balancers", async () => {
    const services = [
      service("a", {}),
      service("b", { type: "NodePort" }),
      service("c", { type: "LoadBalancer" }),
      service("d", { type: "LoadBalancer", allocateLoadBalancerNodePorts: false }),
    ];
    await expectUsage(services, { services: "4", "services.nodeports": "4", "services.loadbalancers": "2" });
  });

  it("charges an update only for what it adds", async () => {
    const web = service("web", { type: "NodePort" });
    const { patch } = await cluster([quota({ "services.nodeports": "2", "services.loadbalancers": "0" }), web]);
    expect(await patch(web, { spec: { selector: { app: "web" } } })).toMatchObject(UPDATED);
    expect(await patch(web, { spec: { type: "LoadBalancer" } })).toMatchObject(refused("services.loadbalancers"));
  });

  it("counts objects, with those that every namespace has", async () => {
    await expectUsage([object("v1", "Secret", "key"), object("rbac.authorization.k8s.io/v1", "Role", "reader")], {
      configmaps: "1",
      secrets: "1",
      resourcequotas: "1",
      "count/serviceaccounts": "1",
      "count/roles.rbac.authorization.k8s.io": "1",
      "count/deployments.apps": "0",
    });
  });

  it("never counts Events", async () => {
    const none = quota({ "count/events": "0", "count/events.events.k8s.io": "0" });
    const { create, get, namespace } = await cluster([none]);
    const regarding = { namespace: namespace.metadata.name };
    const reporter = { reportingController: "example.com/web", reportingInstance: "web", action: "Start" };
    const event = { ...reporter, regarding, eventTime: "2030-01-01T00:00:00.000000Z", type: "Normal", reason: "Up" };
    expect(await create(object("events.k8s.io/v1", "Event", "a", event))).toMatchObject(ACCEPTED);
    expect(await create(object("v1", "Event", "b", { involvedObject: regarding }))).toMatchObject(ACCEPTED);
    expect((await get(none)).status.used).toBeUndefined();
  });

  const devices = (...requests: object[]) =>
    object("resource.k8s.io/v1", "ResourceClaim", "gpus", { spec: { devices: { requests } } });
  const two = { name: "two", exactly: { deviceClassName: "gpu", count: 2 } };

  it("charges a claim for the most devices that it can be given", async () => {
    const all = { name: "all", exactly: { deviceClassName: "gpu", allocationMode: "All" } };
    const firstAvailable = [3, 1].map((count) => ({ name: `n${count}`, deviceClassName: "gpu", count }));
    const used = { "gpu.deviceclass.resource.k8s.io/devices": "37" };
    await expectUsage([devices(two, all, { name: "some", firstAvailable })], used);
  });

  it("in 1.36, charges devices as an extended resource too, if their class names one", async () => {
    const deviceClass = (spec: object) => object("resource.k8s.io/v1", "DeviceClass", "gpu", { spec });
    const usage = (amount: string) => ({
      "requests.example.com/gpu": amount,
      "requests.deviceclass.resource.kubernetes.io/gpu": amount,
    });
    const options = { kubernetesVersion: "1.36" };
    await expectUsage([deviceClass({ extendedResourceName: "example.com/gpu" }), devices(two)], usage("2"), options);
    await expectUsage([deviceClass({}), devices(two)], usage("0"), options);
  });
});
