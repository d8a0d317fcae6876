import { causes, warnings } from "@kubewright/testing";
import { expect, it } from "vitest";
import { Pod } from "../src/generated/index.js";
import { app, type Case, containerCauses, pod, specCauses } from "./pod-cases.js";

const claim = { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } };
const ephemeral = { volumeClaimTemplate: { spec: claim } };
const file = { key: "a", path: "a" };
const podName = { path: "a", fieldRef: { fieldPath: "metadata.name" } };
const iqn = "iqn.2001-04.com.example:disk";

it.each<Case>([
  [{}],
  [{ name: "Data" }, ".name Invalid"],
  [
    { emptyDir: { sizeLimit: "-1" }, cephfs: {}, downwardAPI: {} },
    ".cephFS Forbidden",
    ".downwarAPI Forbidden",
    ".emptyDir.sizeLimit Forbidden",
  ],
  [{ gitRepo: { directory: "/a" } }, ".gitRepo.directory Invalid", ".gitRepo.repository Required"],
  [{ gcePersistentDisk: {} }, ".persistentDisk.pdName Required"],
  [
    { secret: { defaultMode: 644, items: [{ path: "..a" }] } },
    ".secret.defaultMode Invalid",
    ".secret.items[0].key Required",
    ".secret.items[0].path Invalid",
    ".secret.secretName Required",
  ],
  [{ downwardAPI: { items: [{}] } }, ".downwardAPI Required", ".downwardAPI.path Required"],
  [{ downwardAPI: { items: [{ ...podName, resourceFieldRef: {} }] } }, ".downwardAPI Invalid"],
  [
    { downwardAPI: { items: [{ path: "a", resourceFieldRef: {} }] } },
    ".downwardAPI.resourceFieldRef.containerName Required",
  ],
  [
    { projected: { sources: [{ secret: { name: "a", items: [file] } }, { downwardAPI: { items: [podName] } }] } },
    ".projected Invalid",
  ],
  [
    { projected: { sources: [{ secret: { name: "a" }, configMap: {} }] } },
    ".projected.sources[0] Forbidden",
    ".projected.sources[0].configMap.name Required",
  ],
  [
    { projected: { sources: [{ serviceAccountToken: { expirationSeconds: 599 } }] } },
    ".projected.path Required",
    ".projected.sources[0].serviceAccountToken.expirationSeconds Invalid",
  ],
  [{ projected: { sources: [{}, { clusterTrustBundle: {} }] } }],
  [{ csi: { driver: "Example.com", nodePublishSecretRef: { name: "A" } } }, ".csi.name Invalid"],
  [{ iscsi: { targetPortal: "p".repeat(60), iqn, initiatorName: iqn } }, ".name Invalid"],
  [{ ephemeral: {} }, ".ephemeral.volumeClaimTemplate Required"],
  [
    { ephemeral: { volumeClaimTemplate: { metadata: { name: "a", uid: "b" }, spec: claim } } },
    ".ephemeral.volumeClaimTemplate.metadata.name Forbidden",
    ".ephemeral.volumeClaimTemplate.metadata.uID Forbidden",
  ],
])("judges the volume %j", (volume, ...expected) => {
  const spec = { serviceAccountName: "shop", volumes: [{ name: "data", ...volume }] };
  expect(specCauses(spec, 34, "spec.volumes[0]")).toEqual(expected);
});

const volumes = [{ name: "data" }, { name: "disk", persistentVolumeClaim: { claimName: "disk" } }];
const data = { name: "data", mountPath: "/data" };
const disk = { name: "disk", devicePath: "/dev/disk" };

it.each<Case>([
  [{ volumeMounts: [data], volumeDevices: [disk] }],
  [
    { volumeMounts: [data, { ...data, name: "logs" }] },
    "volumeMounts[1].mountPath Invalid",
    "volumeMounts[1].name NotFound",
  ],
  [
    { volumeMounts: [{ ...data, subPath: "../a", subPathExpr: "a" }] },
    "volumeMounts.subPath Invalid",
    "volumeMounts[0].subPathExpr Invalid",
  ],
  [{ volumeMounts: [{ ...data, mountPropagation: "Bidirectional" }] }, "volumeMounts.mountPropagation Forbidden"],
  [{ volumeMounts: [{ ...data, mountPropagation: "Bidirectional" }], securityContext: { privileged: true } }],
  [{ volumeMounts: [{ ...data, recursiveReadOnly: "Enabled" }] }, "volumeMounts.recursiveReadOnly Forbidden"],
  [
    { volumeDevices: [{ name: "data", devicePath: "/dev/../a" }] },
    "volumeDevices[0].devicePath Invalid",
    "volumeDevices[0].name Invalid",
  ],
  [{ volumeDevices: [disk, disk] }, "volumeDevices[1].devicePath Invalid", "volumeDevices[1].name Invalid"],
  [
    { volumeDevices: [disk], volumeMounts: [{ name: "disk", mountPath: "/dev/disk" }] },
    "volumeDevices[0].devicePath Invalid",
    "volumeDevices[0].name Invalid",
    "volumeMounts[0].mountPath Invalid",
    "volumeMounts[0].name Invalid",
  ],
])("judges the use %j", (container, ...expected) => {
  expect(containerCauses(container, { volumes })).toEqual(expected);
});

it("compares a Pod's volumes with each other and with its name", () => {
  expect(specCauses({ volumes: [{ name: "a" }, { name: "a" }] })).toEqual(["volumes[1].name Duplicate"]);
  expect(
    specCauses({
      volumes: [
        { name: "a", ephemeral },
        { name: "b", persistentVolumeClaim: { claimName: "shop-a" } },
      ],
    }),
  ).toEqual(["volumes[1].persistentVolumeClaim.claimName Invalid"]);
  expect(causes(Pod.validate(pod({ volumes: [{ name: "a", ephemeral }] }, { name: "a".repeat(252) })))).toEqual([
    "spec.volumes[0].name Invalid",
  ]);
});

it("drops an image volume with its mounts before 1.35, and keeps paths in the caller's lists", () => {
  const input = pod({
    volumes: [
      { name: "tools", image: {} },
      { name: "data", nfs: { path: "/a" } },
    ],
    containers: [{ ...app, volumeMounts: [{ name: "tools" }, data] }],
  });
  const options = { kubernetesVersion: "1.34" };
  const result = Pod.validate(input, options);
  expect(causes(result)).toEqual([
    "spec.containers[0].volumeMounts[0].name NotFound",
    "spec.volumes[0].nfs.server Required",
  ]);
  expect(warnings(result)).toEqual(["spec.volumes[0].image"]);
  expect(result.issues.map(({ path }) => path.join("."))).toEqual([
    "spec.volumes.0.image",
    "spec.volumes.1.nfs.server",
    "spec.containers.0.volumeMounts.1.name",
  ]);
  expect(Pod.withDefaults(input as Pod, options).spec).toMatchObject({
    volumes: [{ name: "data" }],
    containers: [{ volumeMounts: [data] }],
  });
  expect(causes(Pod.validate(input, { kubernetesVersion: "1.35" }))).toContain(
    "spec.volumes[0].image.reference Required",
  );
});
