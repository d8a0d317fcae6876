import { describe, expect, it } from "vitest";
import { start } from "../support.js";
import { ACCEPTED, claim, cluster, object, pod, refused, storageClass, UPDATED } from "./support.js";

describe("NamespaceLifecycle", () => {
  it("needs the namespace, and lets one that is being deleted take nothing new", async () => {
    const held = object("v1", "ConfigMap", "held", {}, { finalizers: ["example.com/hold"] });
    const { dryRun, patch, remove, namespace } = await cluster([held]);
    expect((await dryRun(pod({}, { namespace: "absent" }))).status).toBe(404);
    await remove(namespace);
    const causes = [{ reason: "NamespaceTerminating", field: "metadata.namespace" }];
    expect(await dryRun(pod())).toMatchObject({ status: 403, body: { details: { causes } } });
    expect(await patch(held, { data: { mode: "fast" } })).toMatchObject(UPDATED);
  });

  it.each(["default", "kube-system", "kube-public"])("keeps %s", async (name) => {
    expect(await (await cluster()).remove(object("v1", "Namespace", name))).toMatchObject(refused("every cluster"));
  });
});

describe("DefaultStorageClass", () => {
  const marked = (name: string, value = "true") =>
    storageClass(name, {}, { annotations: { "storageclass.kubernetes.io/is-default-class": value } });

  it.each([
    [{}, {}, "fast"],
    [{ storageClassName: "" }, {}, ""],
    [{ storageClassName: "absent" }, {}, "absent"],
    [{}, { "volume.beta.kubernetes.io/storage-class": "old" }, undefined],
  ])("gives a claim with %j and the annotations %j the class %j", async (spec, annotations, name) => {
    const { dryRun } = await cluster([marked("fast"), marked("eager", "True")]);
    expect((await dryRun(claim("1Gi", spec, { annotations }))).body.spec.storageClassName).toBe(name);
  });

  it("takes the newest of several, and then the first by name", async () => {
    let now = new Date("2030-01-01T00:00:00Z");
    const { create, dryRun } = await cluster([marked("b"), marked("a")], { clock: () => now });
    expect((await dryRun(claim("1Gi"))).body.spec.storageClassName).toBe("a");
    now = new Date("2030-01-02T00:00:00Z");
    await create(marked("c"));
    expect((await dryRun(claim("1Gi"))).body.spec.storageClassName).toBe("c");
  });
});

describe("DefaultIngressClass", () => {
  it.each([
    [{}, {}, "nginx"],
    [{ ingressClassName: "other" }, {}, "other"],
    [{}, { "kubernetes.io/ingress.class": "old" }, undefined],
  ])("gives an Ingress with %j and the annotations %j the class %j", async (own, annotations, name) => {
    const mark = { annotations: { "ingressclass.kubernetes.io/is-default-class": "true" } };
    const { dryRun } = await cluster([
      object("networking.k8s.io/v1", "IngressClass", "nginx", { spec: { controller: "example.com/nginx" } }, mark),
    ]);
    const spec = { defaultBackend: { service: { name: "web", port: { number: 80 } } }, ...own };
    const { body } = await dryRun(object("networking.k8s.io/v1", "Ingress", "web", { spec }, { annotations }));
    expect(body.spec.ingressClassName).toBe(name);
  });
});

it("StorageObjectInUseProtection adds its finalizer once", async () => {
  const { dryRun } = await cluster();
  const both = ["example.com/hold", "kubernetes.io/pvc-protection"];
  for (const finalizers of [both.slice(0, 1), both]) {
    expect((await dryRun(claim("1Gi", {}, { finalizers }))).body.metadata.finalizers).toEqual(both);
  }
});

it.each([
  ["1.32", undefined],
  ["1.33", ["kubernetes.io/vac-protection"]],
])("StorageObjectInUseProtection in %s gives a VolumeAttributesClass %j", async (kubernetesVersion, finalizers) => {
  const { dryRun } = await cluster([], { kubernetesVersion, featureGates: { VolumeAttributesClass: true } });
  const rest = { driverName: "disk.example.com", parameters: { iops: "500" } };
  const { body } = await dryRun(object("storage.k8s.io/v1beta1", "VolumeAttributesClass", "gold", rest));
  expect(body.metadata.finalizers).toEqual(finalizers);
});

it.each([
  ["growing", UPDATED],
  ["fixed", refused("allowVolumeExpansion")],
  ["absent", refused("allowVolumeExpansion")],
])("PersistentVolumeClaimResize judges growth in the class %s", async (storageClassName, answer) => {
  const data = claim("1Gi", { storageClassName });
  const { patch } = await cluster([
    storageClass("growing", { allowVolumeExpansion: true }),
    storageClass("fixed"),
    data,
  ]);
  await patch(data, { status: { phase: "Bound" } }, "/status");
  expect(await patch(data, { spec: { resources: { requests: { storage: "2Gi" } } } })).toMatchObject(answer);
});

it("TaintNodesByCondition marks a new node as not ready, once", async () => {
  const { dryRun } = await cluster();
  const taints = [{ key: "node.kubernetes.io/not-ready", effect: "NoSchedule" }];
  for (const spec of [{}, { taints }]) {
    expect((await dryRun(object("v1", "Node", "a", { spec }))).body.spec.taints).toEqual(taints);
  }
});

it("CertificateSubjectRestriction refuses a client certificate in the organization system:masters", async () => {
  const inOrganization = `-----BEGIN CERTIFICATE REQUEST-----
MIGkMFgCAQAwJTEXMBUGA1UECgwOc3lzdGVtOm1hc3RlcnMxCjAIBgNVBAMMAWEw
KjAFBgMrZXADIQBtZceRuIIzvhOHid2rP3po1h+anDvhZpZroDSgXmUsaaAAMAUG
AytlcANBAArAGetepUgAeQ9UvgR/aO1ldg64Yr2shwYPN9+JeAHYqSiTCU8XoUxg
0vVbJZhBGEyhPIQZMuaJGEBXCEX05Aw=
-----END CERTIFICATE REQUEST-----`;
  const inCommonName = `-----BEGIN CERTIFICATE REQUEST-----
MIGnMFsCAQAwKDENMAsGA1UECgwEc2hvcDEXMBUGA1UEAwwOc3lzdGVtOm1hc3Rl
cnMwKjAFBgMrZXADIQBf7yKZHV9HbzippqZjcIs4mKhY2awC/tocKLY8tlz5MaAA
MAUGAytlcANBAA2CjEeUCF9YA0LfCywCK3FgepMFgkLqVRZGTYbvHyLu3YtGvx2q
Uid96PSnuUheP+csoI8rVy/NslzSE6c44wI=
-----END CERTIFICATE REQUEST-----`;
  const { dryRun } = await cluster();
  const ask = (pem: string, signerName = "kubernetes.io/kube-apiserver-client") => {
    const spec = { request: btoa(pem), signerName, usages: ["client auth"] };
    return dryRun(object("certificates.k8s.io/v1", "CertificateSigningRequest", "client", { spec }));
  };
  expect(await ask(inOrganization)).toMatchObject(refused("spec.request"));
  expect(await ask(inOrganization, "example.com/signer")).toMatchObject(ACCEPTED);
  expect(await ask(inCommonName)).toMatchObject(ACCEPTED);
});

it.each(["ResourceClaim", "ResourceClaimTemplate"])(
  "admin access in a %s needs a label on the namespace",
  async (kind) => {
    const spec = { devices: { requests: [{ name: "gpu", exactly: { deviceClassName: "gpu", adminAccess: true } }] } };
    const asking = object("resource.k8s.io/v1", kind, "gpu", { spec: kind === "ResourceClaim" ? spec : { spec } });
    const causes = [{ field: "spec.devices.requests[0].adminAccess", reason: "FieldValueForbidden" }];
    expect(await (await cluster()).dryRun(asking)).toMatchObject({ status: 422, body: { details: { causes } } });
    const labels = { "resource.kubernetes.io/admin-access": "true" };
    expect(await (await cluster([], { labels })).dryRun(asking)).toMatchObject(ACCEPTED);
  },
);

it("holds at its start what admission would refuse, and completes only what has no uid", async () => {
  const objects = [
    object("v1", "ResourceQuota", "none", { spec: { hard: { pods: "0" } } }),
    pod({ serviceAccountName: "absent" }),
    pod({}, { name: "saved", uid: "4d7e0a52-8a5b-4b0c-9d53-0c1f6f1d2a11" }),
  ];
  const { items } = (await (await start({ objects })).get("/api/v1/pods")).body;
  expect(items.map(({ metadata, spec }) => [metadata.name, spec.priority])).toEqual([
    ["saved", undefined],
    ["web", 0],
  ]);
});
