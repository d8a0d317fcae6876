import { expect, it } from "vitest";
import { ACCEPTED, claim, cluster, container, object, pod, refused, sized, storageClass, UPDATED } from "./support.js";

const range = (...limits: object[]) => object("v1", "LimitRange", "sizes", { spec: { limits } });
const cpu = (name: string, request?: string, limit?: string, rest = {}) =>
  sized(name, request && { cpu: request }, limit && { cpu: limit }, rest);
const alone = (request?: string, limit?: string) => pod({ containers: [cpu("web", request, limit)] });

it("fills in what containers leave out, and says so in an annotation", async () => {
  const defaults = { type: "Container", default: { cpu: "500m", memory: "256Mi" }, defaultRequest: { cpu: "100m" } };
  const { dryRun } = await cluster([range(defaults)]);
  const { body } = await dryRun(pod({ containers: [cpu("web", undefined, "1")], initContainers: [container("init")] }));
  expect([...body.spec.containers, ...body.spec.initContainers].map(({ resources }) => resources)).toEqual([
    { requests: { cpu: "1", memory: "256Mi" }, limits: { cpu: "1", memory: "256Mi" } },
    { requests: { cpu: "100m", memory: "256Mi" }, limits: { cpu: "500m", memory: "256Mi" } },
  ]);
  expect(body.metadata.annotations["kubernetes.io/limit-ranger"]).toBe(
    "LimitRanger plugin set: memory request for container web; memory limit for container web; " +
      "cpu, memory request for init container init; cpu, memory limit for init container init",
  );
  expect(body.status.qosClass).toBe("Burstable");
});

it("makes a Pod invalid whose request lies above the default limit", async () => {
  const { dryRun } = await cluster([range({ type: "Container", default: { cpu: "500m" } })]);
  expect(await dryRun(alone("500m"))).toMatchObject(ACCEPTED);
  expect(await dryRun(alone("501m"))).toMatchObject(refused("spec.containers[0].resources.requests", 422));
});

it("holds each container to the bounds, which are themselves allowed", async () => {
  const { dryRun } = await cluster([range({ type: "Container", min: { cpu: "100m" }, max: { cpu: "1" } })]);
  expect(await dryRun(alone("0.1", "1000m"))).toMatchObject(ACCEPTED);
  expect(await dryRun(alone())).toMatchObject(ACCEPTED);
  expect(await dryRun(alone("99m", "1"))).toMatchObject(refused("request of at least 100m"));
  expect(await dryRun(alone("1", "1001m"))).toMatchObject(refused("limit of at most 1"));
  expect(await dryRun(pod({ initContainers: [cpu("init", "2", "2")] }))).toMatchObject(refused("initContainers[0]"));
});

it("needs a request and a limit for a ratio", async () => {
  const { dryRun } = await cluster([range({ type: "Container", maxLimitRequestRatio: { cpu: "2" } })]);
  expect(await dryRun(alone("100m", "200m"))).toMatchObject(ACCEPTED);
  expect(await dryRun(alone("100m", "201m"))).toMatchObject(refused("at most 2 times the request"));
  expect(await dryRun(alone("100m"))).toMatchObject(refused("no limit above zero"));
  expect(await dryRun(alone("0", "1"))).toMatchObject(refused("no request above zero"));
});

it("refuses a ratio that equals the bound, where floating point rounds it up", async () => {
  const { dryRun } = await cluster([range({ type: "Container", maxLimitRequestRatio: { cpu: "2.007" } })]);
  expect(await dryRun(alone("1", "2007m"))).toMatchObject(refused("2.007 times"));
});

it("holds a whole Pod to its peak, or to its own resources", async () => {
  const { dryRun } = await cluster([range({ type: "Pod", max: { cpu: "1" } })]);
  const [web, init] = [cpu("web", "600m", "600m"), cpu("init", "600m", "600m")];
  const sidecar = cpu("proxy", "500m", "500m", { restartPolicy: "Always" });
  const small = cpu("web", "100m", "100m");
  expect(await dryRun(pod())).toMatchObject(refused("there is none"));
  expect(await dryRun(pod({ containers: [web, container("other")], initContainers: [init] }))).toMatchObject(ACCEPTED);
  expect(await dryRun(pod({ containers: [web], initContainers: [sidecar] }))).toMatchObject(refused("it is 1100m"));
  expect(await dryRun(pod({ containers: [small], initContainers: [init, sidecar] }))).toMatchObject(ACCEPTED);
  expect(await dryRun(pod({ containers: [small], initContainers: [sidecar, init] }))).toMatchObject(refused("1100m"));
  expect(await dryRun(pod({ resources: { limits: { cpu: "1" } } }))).toMatchObject(ACCEPTED);
  const whole = pod({ containers: [small], resources: { limits: { cpu: "2" } } });
  expect(await dryRun(whole)).toMatchObject(refused("spec.resources.limits"));
});

it("holds a claim to the bounds, also when it grows", async () => {
  const bounds = range({ type: "PersistentVolumeClaim", min: { storage: "1Gi" }, max: { storage: "2Gi" } });
  const data = claim("1Gi", { storageClassName: "fast" });
  const { dryRun, patch } = await cluster([bounds, storageClass("fast", { allowVolumeExpansion: true }), data]);
  expect(await dryRun(claim("1G"))).toMatchObject(refused("at least 1Gi"));
  await patch(data, { status: { phase: "Bound" } }, "/status");
  const grow = (storage: string) => patch(data, { spec: { resources: { requests: { storage } } } });
  expect(await grow("2Gi")).toMatchObject(UPDATED);
  expect(await grow("3Gi")).toMatchObject(refused("at most 2Gi"));
});

it("leaves alone a Pod that was there before the range", async () => {
  const { patch } = await cluster([pod(), range({ type: "Container", min: { cpu: "100m" } })]);
  const { status, body } = await patch(pod(), { metadata: { labels: { tier: "front" } } });
  expect([status, body.spec.containers[0].resources]).toEqual([200, {}]);
});
