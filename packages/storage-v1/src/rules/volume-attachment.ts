import { dnsSubdomain } from "@kubewright/core-utils";
import {
  all,
  allChanges,
  changes,
  fields,
  forbidden,
  ifAbsent,
  immutable,
  orEmpty,
  type Rule,
  required,
  when,
  withCode,
} from "@kubewright/core-utils/rules";
import type { PersistentVolumeSpec } from "@kubewright/core-v1";
import { accessModes, checkSource, csiDriverName } from "@kubewright/core-v1/shared/storage";
import type { KindRules } from "@kubewright/meta-v1/shared";
import type { VolumeAttachment, VolumeAttachmentSource, VolumeAttachmentSpec } from "../generated/types.js";

const notInline = forbidden("must be left out of an inline volume");

const inlineVolume: Rule<PersistentVolumeSpec> = all(
  fields({
    accessModes,
    capacity: notInline,
    claimRef: notInline,
    csi: ifAbsent((at) => at.required("is required: an inline volume is attached through CSI")),
    nodeAffinity: notInline,
    persistentVolumeReclaimPolicy: when(
      (policy) => policy !== "Retain",
      forbidden("must be Retain for an inline volume"),
    ),
    storageClassName: notInline,
    volumeMode: when((mode) => mode !== "Filesystem", forbidden("must be Filesystem for an inline volume")),
  }),
  (spec, at) => {
    if (checkSource(spec, () => "", at) === "local")
      at.field("nodeAffinity").required("a local volume cannot be inline");
  },
);

const source: Rule<VolumeAttachmentSource> = all(
  (given, at) => {
    const name = at.separately(() => given.persistentVolumeName);
    const inline = at.separately(() => given.inlineVolumeSpec);
    if (inline && name !== undefined) at.forbidden("takes persistentVolumeName or inlineVolumeSpec, not both");
    else if (inline) inlineVolume(inline, at.field("inlineVolumeSpec"));
    else if (name === "") at.field("persistentVolumeName").required("must not be empty");
  },
  when(
    ({ persistentVolumeName, inlineVolumeSpec }) => (persistentVolumeName ?? inlineVolumeSpec) === undefined,
    (_, at) => at.required("needs persistentVolumeName or inlineVolumeSpec"),
  ),
);

// The formats of the two names are checked on create alone.
const namesAttacher: Rule<VolumeAttachmentSpec> = fields({ attacher: required });

export const volumeAttachmentRules: KindRules<VolumeAttachment> = {
  always: fields({ spec: fields({ nodeName: orEmpty(dnsSubdomain), source }) }),
  create: fields({
    spec: fields({ attacher: csiDriverName, source: fields({ persistentVolumeName: dnsSubdomain }) }),
  }),
  update: changes({
    spec: allChanges(immutable, (spec = {}, _, at) => withCode(at, "object/rule", () => namesAttacher(spec, at))),
  }),
};
