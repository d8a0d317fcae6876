/** One volume of a pod. */

import { byteLength, dnsLabel, dnsSubdomain, parseQuantity } from "@kubewright/core-utils";
import {
  all,
  type Check,
  fields,
  placed,
  type Rule,
  renamed,
  required,
  requiredAnd,
} from "@kubewright/core-utils/rules";
import { templateMetadata } from "@kubewright/meta-v1/shared";
import type * as types from "../generated/types.js";
import { alternatives } from "./alternatives.js";
import { claimSpec } from "./claim-spec.js";
import { pullPolicy } from "./containers.js";
import { configMap, downwardAPI, projected, secret } from "./file-volumes.js";
import { relativePath } from "./paths.js";
import * as shared from "./shared-volume-sources.js";

const emptyDir: Rule<types.EmptyDirVolumeSource> = fields({
  sizeLimit(size, at) {
    if (parseQuantity(size).nanos < 0n) at.forbidden("must not be negative");
  },
});

// The server leaves the reference out of the field's name.
const secretName: Check<string> = placed(
  (at) => at.called((field) => field.replace(/nodePublishSecretRef\.name$/, "name")),
  dnsSubdomain,
);

const csi: Rule<types.CSIVolumeSource> = fields({
  driver: shared.csiDriverName,
  nodePublishSecretRef: fields({ name: requiredAnd(secretName) }),
});

const claimTemplate: Rule<types.PersistentVolumeClaimTemplate> = fields({
  metadata: templateMetadata,
  spec: claimSpec,
});

const source: Rule<types.Volume> = alternatives(
  {
    emptyDir,
    hostPath: shared.hostPath,
    gitRepo: fields({ repository: required, directory: relativePath }),
    gcePersistentDisk: renamed("persistentDisk", shared.gcePersistentDisk),
    awsElasticBlockStore: shared.awsElasticBlockStore,
    secret,
    nfs: shared.nfs,
    iscsi: shared.iscsi,
    glusterfs: shared.glusterfs,
    flocker: shared.flocker,
    persistentVolumeClaim: fields({ claimName: required }),
    rbd: shared.rbd,
    cinder: shared.cinder,
    cephfs: shared.cephfs,
    quobyte: shared.quobyte,
    downwardAPI,
    fc: shared.fc,
    flexVolume: shared.flexVolume,
    configMap,
    azureFile: shared.azureFile,
    vsphereVolume: shared.vsphereVolume,
    photonPersistentDisk: shared.photonPersistentDisk,
    portworxVolume: shared.portworxVolume,
    azureDisk: shared.azureDisk,
    storageos: shared.storageos,
    projected,
    scaleIO: shared.scaleIO,
    csi,
    ephemeral: fields({ volumeClaimTemplate: requiredAnd(claimTemplate) }),
    image: fields({ pullPolicy }),
  },
  "needs a source, such as emptyDir or configMap",
  { cephfs: "cephFS", downwardAPI: "downwarAPI" },
);

export const volume: Rule<types.Volume> = all(source, fields({ name: requiredAnd(dnsLabel) }), (volume, at) => {
  if (volume.iscsi?.initiatorName === undefined) return;
  if (byteLength(`${volume.name ?? ""}:${volume.iscsi.targetPortal ?? ""}`) <= 64) return;
  at.field("name").invalid("and iscsi.targetPortal must be at most 63 bytes together when initiatorName is set");
});
