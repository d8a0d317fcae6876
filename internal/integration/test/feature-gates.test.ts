import { createChecker } from "@kubewright/check";
import type { FeatureGates } from "@kubewright/core-utils";
import { describe, expect, it } from "vitest";
import { kubewright } from "../../../toolkit/cli/test/run.js";

const object = (apiVersion: string, kind: string, spec: object, name = "shop") => ({
  apiVersion,
  kind,
  metadata: { name },
  spec,
});

const app = { name: "app", image: "example.com/app:1" };
const pod = (container: object, spec?: object) =>
  object("v1", "Pod", { containers: [{ ...app, ...container }], ...spec });
const projecting = (source: object) => pod({}, { volumes: [{ name: "v", projected: { sources: [source] } }] });
const job = (spec: object) =>
  object("batch/v1", "Job", { template: { spec: { restartPolicy: "Never", containers: [app] } }, ...spec });

const statefulSet = (spec: object) =>
  object("apps/v1", "StatefulSet", {
    selector: { matchLabels: { app: "shop" } },
    template: { metadata: { labels: { app: "shop" } }, spec: { containers: [app] } },
    ...spec,
  });

const claim = (spec: object) =>
  object("v1", "PersistentVolumeClaim", {
    accessModes: ["ReadWriteOnce"],
    resources: { requests: { storage: "1Gi" } },
    ...spec,
  });

const slice = (device: object) =>
  object("resource.k8s.io/v1", "ResourceSlice", {
    driver: "cards.example.com",
    pool: { name: "rack", resourceSliceCount: 1 },
    nodeName: "node-1",
    sharedCounters: [{ name: "card", counters: { memory: { value: "8Gi" } } }],
    devices: [{ name: "half", ...device }],
  });

const scaler = object("autoscaling/v2", "HorizontalPodAutoscaler", {
  scaleTargetRef: { apiVersion: "apps/v1", kind: "Deployment", name: "shop" },
  minReplicas: 0,
  maxReplicas: 2,
  metrics: [{ type: "External", external: { metric: { name: "orders" }, target: { type: "Value", value: "1" } } }],
});

const selecting = (expression: string) =>
  object("resource.k8s.io/v1", "DeviceClass", { selectors: [{ cel: { expression } }] });
const resizePolicy = [{ resourceName: "cpu", restartPolicy: "NotRequired" }];
const taints = ["a", "b", "c", "d", "e"].map((key) => ({ key, effect: "NoSchedule" }));
const certificate = { signerName: "kubernetes.io/pods", keyType: "ED25519", keyPath: "key" };
const snapshot = { apiGroup: "snapshot.storage.k8s.io", kind: "VolumeSnapshot", name: "nightly" };

async function issuesOf(given: object, release: number, featureGates?: FeatureGates, before?: object) {
  const checker = await createChecker({ kubernetesVersion: `1.${release}`, featureGates });
  return (await checker.check(given, { before })).issues;
}

const errorsOf = async (...args: Parameters<typeof issuesOf>) =>
  (await issuesOf(...args)).filter(({ severity }) => severity === "error");

describe("a gate that allows more", () => {
  it.each<[gate: string, release: number, given: object]>([
    ["HPAScaleToZero", 34, scaler],
    ["RelaxedEnvironmentVariableValidation", 32, pod({ env: [{ name: "1st" }] })],
    ["RelaxedDNSSearchValidation", 32, pod({}, { dnsConfig: { searches: ["_tcp.example.com"] } })],
    ["PodLifecycleSleepActionAllowZero", 33, pod({ lifecycle: { preStop: { sleep: { seconds: 0 } } } })],
    ["SELinuxMount", 34, pod({}, { securityContext: { seLinuxChangePolicy: "MountOption" } })],
    ["RelaxedServiceNameValidation", 34, object("v1", "Service", { ports: [{ port: 80 }] }, "24h")],
    [
      "RelaxedServiceNameValidation",
      34,
      object("networking.k8s.io/v1", "Ingress", { defaultBackend: { service: { name: "24h", port: { number: 80 } } } }),
    ],
    [
      "PreferSameTrafficDistribution",
      34,
      object("v1", "Service", { ports: [{ port: 80 }], trafficDistribution: "PreferSameNode" }),
    ],
  ])("%s lifts a refusal that names it, in 1.%i", async (gate, release, given) => {
    expect(await errorsOf(given, release, { [gate]: false })).toMatchObject([
      { message: expect.stringContaining(gate) },
    ]);
    expect(await errorsOf(given, release, { [gate]: true })).toEqual([]);
  });
});

describe("a gate that changes a rule", () => {
  it("is named where it would allow an update", async () => {
    const gate = "MutableCSINodeAllocatableCount";
    const node = (count: number, nodeID = "a") =>
      object("storage.k8s.io/v1", "CSINode", {
        drivers: [{ name: "disk.example.com", nodeID, allocatable: { count } }],
      });
    expect(await errorsOf(node(2), 34, undefined, node(1))).toMatchObject([{ message: expect.stringContaining(gate) }]);
    expect(await errorsOf(node(2), 34, { [gate]: true }, node(1))).toEqual([]);
    expect(await errorsOf(node(2, "b"), 34, { [gate]: true }, node(1))).toHaveLength(1);
  });

  it("refuses an ambiguous address only while it is on", async () => {
    const given = pod({}, { hostAliases: [{ ip: "010.0.0.1" }] });
    expect(await errorsOf(given, 34, { StrictIPCIDRValidation: true })).toMatchObject([
      { field: "spec.hostAliases[0].ip" },
    ]);
    expect(await errorsOf(given, 36, { StrictIPCIDRValidation: false })).toEqual([]);
  });

  it("reaches CEL", async () => {
    const shared = selecting("device.allowMultipleAllocations");
    expect(await errorsOf(shared, 34)).toMatchObject([{ code: "object/cel" }]);
    expect(await errorsOf(shared, 34, { DRAConsumableCapacity: true })).toEqual([]);
  });

  it("asks a Pod of 1.33 for every request that its containers have", async () => {
    const given = pod({ resources: { requests: { memory: "1Gi" } } }, { resources: { requests: { cpu: "1" } } });
    const gates = { PodLevelResources: true };
    expect(await errorsOf(given, 33, gates)).toMatchObject([{ field: "spec.resources.requests[memory]" }]);
    expect(await errorsOf(given, 34, gates)).toEqual([]);
  });

  it("leaves a CRD's optionalOldSelf unchecked where it is dropped", async () => {
    const schema = { type: "object", "x-kubernetes-validations": [{ rule: "true", optionalOldSelf: true }] };
    const versions = [{ name: "v1", served: true, storage: true, schema: { openAPIV3Schema: schema } }];
    const spec = { group: "example.com", scope: "Cluster", names: { plural: "lamps", kind: "Lamp" }, versions };
    const crd = object("apiextensions.k8s.io/v1", "CustomResourceDefinition", spec, "lamps.example.com");
    expect(await errorsOf(crd, 31)).toMatchObject([{ field: expect.stringContaining("optionalOldSelf") }]);
    expect(await errorsOf(crd, 31, { CRDValidationRatcheting: false })).toEqual([]);
  });

  it("lets a Pod of 1.31 be resized within its quality of service", async () => {
    const sized = (cpu: string) =>
      pod({ resources: { requests: { cpu, memory: "1Gi" }, limits: { cpu: "2", memory: "1Gi" } } });
    const gates = { InPlacePodVerticalScaling: true };
    expect(await errorsOf(sized("500m"), 31, undefined, sized("1"))).toMatchObject([{ field: "spec" }]);
    expect(await errorsOf(sized("500m"), 31, gates, sized("1"))).toEqual([]);
    expect(await errorsOf(sized("2"), 31, gates, sized("1"))).toMatchObject([{ field: "metadata" }]);
  });
});

describe("a gate without which a field is dropped", () => {
  it.each<[gate: string, release: number, given: object, fieldEnd: string]>([
    ["ContainerStopSignals", 34, pod({ lifecycle: { stopSignal: "SIGTERM" } }), "stopSignal"],
    [
      "ContainerStopSignals",
      34,
      pod({ lifecycle: { stopSignal: "SIGHUP" } }, { os: { name: "windows" } }),
      "stopSignal",
    ],
    ["ContainerRestartRules", 34, pod({ restartPolicy: "Sometimes" }), "restartPolicy"],
    [
      "InPlacePodVerticalScaling",
      32,
      pod({}, { initContainers: [{ ...app, name: "init", resizePolicy }] }),
      "resizePolicy",
    ],
    ["ImageVolume", 34, pod({}, { volumes: [{ name: "v", image: {} }] }), "reference"],
    ["ProcMountType", 34, pod({ securityContext: { procMount: "Unmasked" } }), "procMount"],
    ["PodLifecycleSleepAction", 31, pod({ lifecycle: { preStop: { sleep: { seconds: 31 } } } }), "sleep"],
    [
      "RecursiveReadOnlyMounts",
      31,
      pod(
        { volumeMounts: [{ name: "v", mountPath: "/v", recursiveReadOnly: "Enabled" }] },
        { volumes: [{ name: "v" }] },
      ),
      "recursiveReadOnly",
    ],
    ["ClusterTrustBundleProjection", 34, projecting({ clusterTrustBundle: { path: "roots" } }), "clusterTrustBundle"],
    [
      "PodCertificateRequest",
      34,
      projecting({ podCertificate: { ...certificate, maxExpirationSeconds: 90_000 } }),
      "maxExpirationSeconds",
    ],
    [
      "CrossNamespaceVolumeDataSource",
      34,
      claim({ dataSourceRef: { ...snapshot, namespace: "Backups" } }),
      "namespace",
    ],
    ["AnyVolumeDataSource", 31, claim({ dataSource: snapshot, dataSourceRef: { ...snapshot, name: "other" } }), "spec"],
    [
      "MaxUnavailableStatefulSet",
      34,
      statefulSet({ updateStrategy: { rollingUpdate: { maxUnavailable: "0%" } } }),
      "maxUnavailable",
    ],
    ["JobPodReplacementPolicy", 31, job({ podReplacementPolicy: "Never" }), "podReplacementPolicy"],
    ["JobBackoffLimitPerIndex", 31, job({ backoffLimitPerIndex: 1 }), "backoffLimitPerIndex"],
    [
      "CoordinatedLeaderElection",
      34,
      object("coordination.k8s.io/v1", "Lease", { preferredHolder: "b" }),
      "preferredHolder",
    ],
    ["DRADeviceTaints", 34, slice({ taints }), "taints"],
    [
      "DRAPartitionableDevices",
      34,
      slice({ consumesCounters: [{ counterSet: "card", counters: { cores: { value: "1" } } }] }),
      "counters",
    ],
  ])("%s has the field checked, in 1.%i", async (gate, release, given, fieldEnd) => {
    const off = await issuesOf(given, release, { [gate]: false });
    expect(off.filter(({ code }) => code !== "feature-gate/dropped-field")).toEqual([]);
    expect(off.map(({ message }) => message).join()).toContain(gate);
    const on = await errorsOf(given, release, { [gate]: true });
    expect(on.map(({ field }) => field.split(".").at(-1))).toEqual([fieldEnd]);
  });
});

describe("a setting that the server would not start with", () => {
  it("makes no checker", async () => {
    await expect(createChecker({ featureGates: { HPAScaleToZro: true } })).rejects.toThrow(
      "did you mean HPAScaleToZero?",
    );
  });

  it.each([
    ["HPAScaleToZero=true,MemoryQoS=false", 0, ""],
    ["HPAScaleToZero=false", 1, ""],
    ["HPAScaleToZro=true", 2, "did you mean HPAScaleToZero?"],
    ["HPAScaleToZero", 2, "Name=true"],
  ])("validate --feature-gates %s exits %i", (flag, status, stderr) => {
    const run = kubewright(["validate", "--feature-gates", flag, "-"], { input: JSON.stringify(scaler) });
    expect(run).toMatchObject({ status, stderr: expect.stringContaining(stderr) });
  });
});
