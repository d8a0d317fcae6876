/** What the sources of a pod's volumes and of PersistentVolumes have in common. */

import { dnsLabel } from "@kubewright/core-utils";
import {
  all,
  between,
  type Check,
  eachKey,
  fields,
  must,
  oneOf,
  orEmpty,
  type Rule,
  renamed,
  required,
  requiredAnd,
  when,
} from "@kubewright/core-utils/rules";
import type * as types from "../generated/types.js";
import { absolutePath, noParentSteps } from "./paths.js";

export { csiDriverName } from "./csi-driver-name.js";

const oneByte: Check<number> = between(0, 255);

export const hostPath: Rule<types.HostPathVolumeSource> = all(
  fields({ path: requiredAnd(noParentSteps) }),
  when(
    ({ path }) => path !== undefined,
    fields({
      type: oneOf("", "BlockDevice", "CharDevice", "Directory", "DirectoryOrCreate", "File", "FileOrCreate", "Socket"),
    }),
  ),
);

export const nfs: Rule<types.NFSVolumeSource> = fields({
  server: required,
  path: all(required, orEmpty(absolutePath)),
});

/** The server calls this source `persistentDisk`; the rule does not. */
export const gcePersistentDisk: Rule<types.GCEPersistentDiskVolumeSource> = fields({
  pdName: required,
  partition: oneByte,
});

export const awsElasticBlockStore: Rule<types.AWSElasticBlockStoreVolumeSource> = fields({
  volumeID: required,
  partition: oneByte,
});

export const fc: Rule<types.FCVolumeSource> = all(
  ({ targetWWNs = [], wwids = [] }, at) => {
    if (targetWWNs.length + wwids.length === 0) at.field("targetWWNs").required("is required, unless wwids is set");
    else if (targetWWNs.length > 0 && wwids.length > 0)
      at.field("targetWWNs").invalid("must be left out when wwids is set");
  },
  when(({ targetWWNs }) => targetWWNs?.length, fields({ lun: requiredAnd(oneByte) })),
);

export const flocker: Rule<types.FlockerVolumeSource> = all(
  fields({ datasetName: must((name) => !name.includes("/"), 'must be a name without "/"') }),
  ({ datasetName, datasetUUID }, at) => {
    if (!datasetName && !datasetUUID) at.required("needs datasetName or datasetUUID");
    else if (datasetName && datasetUUID) at.invalid("takes datasetName or datasetUUID, not both");
  },
);

const hostAndPort = /^(?:\[[^[\]]*\]|[^:[\]]*):[^:[\]]*$/;

export const quobyte: Rule<types.QuobyteVolumeSource> = all(
  fields({ registry: required, volume: required }),
  when(
    ({ registry, tenant = "" }) => registry !== undefined && tenant.length > 64,
    (_, at) => at.field("tenant").required("must be a UUID of at most 64 characters"),
    fields({
      registry: must(
        (registry) => registry.split(",").every((entry) => hostAndPort.test(entry)),
        "must list host:port entries, with commas between them",
      ),
    }),
  ),
);

export const vsphereVolume: Rule<types.VsphereVirtualDiskVolumeSource> = fields({ volumePath: required });
export const photonPersistentDisk: Rule<types.PhotonPersistentDiskVolumeSource> = fields({ pdID: required });
export const portworxVolume: Rule<types.PortworxVolumeSource> = fields({ volumeID: required });

export const azureDisk: Rule<types.AzureDiskVolumeSource> = all(
  fields({
    diskName: required,
    diskURI: required,
    cachingMode: oneOf("None", "ReadOnly", "ReadWrite"),
    kind: oneOf("Dedicated", "Managed", "Shared"),
  }),
  ({ kind, diskURI = "" }, at) => {
    const start = kind === "Managed" ? "/subscriptions/" : "https://";
    if (kind === undefined || diskURI.startsWith(start)) return;
    at.field("diskURI").report("FieldValueNotSupported", `must begin with "${start}" when kind is ${at.show(kind)}`);
  },
);

// The sources below come in two types, which differ in how they refer to a Secret.

// The server looks for an iqn name at the end of the text, wherever it begins.
function isIscsiName(name: string): boolean {
  if (!name.startsWith("iqn")) return /^(?:eui.[A-Za-z0-9]{16}|naa.[A-Za-z0-9]{32})$/u.test(name);
  const tail = name.split(/[,;*&$|\t\n\f\r ]/).at(-1) ?? "";
  // One pattern for the whole would take quadratic time.
  const beforeColons = tail.slice(0, -1).split(":").slice(0, -1);
  return beforeColons.some((part) => /iqn\.\d{4}-\d{2}\../.test(part.split(/[^A-Za-z0-9.-]/).at(-1) ?? ""));
}

const iscsiName: Check<string> = must(
  isIscsiName,
  "must be an iSCSI name: iqn.2001-04.com.example:disk, or eui. and 16 letters or digits, or naa. and 32",
);

export const iscsi: Rule<types.ISCSIVolumeSource> = all(
  fields({
    targetPortal: required,
    iqn: requiredAnd(iscsiName),
    lun: oneByte,
    initiatorName: renamed("initiatorname", iscsiName),
  }),
  when((source) => source.chapAuthDiscovery || source.chapAuthSession, fields({ secretRef: required })),
);

export const rbd: Rule<types.RBDVolumeSource> = fields({ monitors: required, image: required });
export const cephfs: Rule<types.CephFSVolumeSource> = fields({ monitors: required });
export const glusterfs: Rule<types.GlusterfsVolumeSource> = fields({ endpoints: required, path: required });
export const azureFile: Rule<types.AzureFileVolumeSource> = fields({ secretName: required, shareName: required });

export const cinder: Rule<types.CinderVolumeSource> = fields({
  volumeID: required,
  secretRef: fields({ name: required }),
});

export const scaleIO: Rule<types.ScaleIOVolumeSource> = fields({
  gateway: required,
  system: required,
  volumeName: required,
});

export const storageos: Rule<types.StorageOSVolumeSource> = fields({
  volumeName: requiredAnd(dnsLabel),
  volumeNamespace: dnsLabel,
  secretRef: fields({ name: required }),
});

export const flexVolume: Rule<types.FlexVolumeSource> = fields({
  driver: required,
  options: eachKey(
    must(
      (key) => !/^(?:[^/]*\.)?(?:kubernetes|k8s)\.io(?:\/|$)/i.test(key),
      "must be outside kubernetes.io and k8s.io, which Kubernetes keeps for itself",
    ),
  ),
});
