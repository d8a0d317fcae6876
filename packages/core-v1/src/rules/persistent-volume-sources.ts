import { byteLength, dnsLabel, dnsSubdomain } from "@kubewright/core-utils";
import {
  all,
  type Draft,
  type FieldChecks,
  fields,
  type Place,
  type Rule,
  renamed,
  required,
  requiredAnd,
  setFields,
  when,
} from "@kubewright/core-utils/rules";
import type { CSIPersistentVolumeSource, PersistentVolumeSpec, SecretReference } from "../generated/types.js";
import { noParentSteps } from "./paths.js";
import * as shared from "./shared-volume-sources.js";

type Spec = Draft<PersistentVolumeSpec>;

const secretReference: Rule<SecretReference> = fields({
  name: requiredAnd(dnsSubdomain),
  namespace: requiredAnd(dnsLabel),
});

// The server does not check nodeStageSecretRef.
const csi: Rule<CSIPersistentVolumeSource> = fields({
  driver: shared.csiDriverName,
  volumeHandle: required,
  controllerExpandSecretRef: secretReference,
  controllerPublishSecretRef: secretReference,
  nodeExpandSecretRef: secretReference,
  nodePublishSecretRef: secretReference,
});

/** In the server's order: it checks the first that is set, and refuses the others. */
const sources: FieldChecks<Spec> = {
  hostPath: shared.hostPath,
  gcePersistentDisk: renamed("persistentDisk", shared.gcePersistentDisk),
  awsElasticBlockStore: shared.awsElasticBlockStore,
  glusterfs: all(shared.glusterfs, fields({ endpointsNamespace: dnsLabel })),
  flocker: shared.flocker,
  nfs: shared.nfs,
  rbd: shared.rbd,
  quobyte: shared.quobyte,
  cephfs: shared.cephfs,
  iscsi: all(shared.iscsi, fields({ secretRef: fields({ name: required }) })),
  cinder: all(shared.cinder, fields({ secretRef: fields({ namespace: required }) })),
  fc: shared.fc,
  flexVolume: shared.flexVolume,
  azureFile: all(shared.azureFile, fields({ secretNamespace: (namespace, at) => required(namespace, at) })),
  vsphereVolume: shared.vsphereVolume,
  photonPersistentDisk: shared.photonPersistentDisk,
  portworxVolume: shared.portworxVolume,
  azureDisk: shared.azureDisk,
  scaleIO: shared.scaleIO,
  local: fields({ path: requiredAnd(noParentSteps) }),
  storageos: all(shared.storageos, fields({ secretRef: fields({ namespace: required }) })),
  csi,
};

export const sourceNames: readonly (keyof Spec)[] = Object.keys(sources) as (keyof Spec)[];

/** The name of a session is the volume's name, a colon and the portal. */
function checkSessionName({ iscsi }: Spec, volumeName: string, at: Place): void {
  if (iscsi?.initiatorName === undefined || byteLength(`${volumeName}:${iscsi.targetPortal ?? ""}`) <= 64) return;
  at.field("iscsi", "targetPortal")
    .renamed("targetportal")
    .invalid("with initiatorName set, this and the volume's name must be at most 63 characters together");
}

/** Checks that there is one source, and what it holds. Returns its name. */
export function checkSource(spec: Spec, volumeName: () => string, at: Place): keyof Spec | undefined {
  const given = setFields(spec, sourceNames, at);
  const [first] = given;
  for (const name of given) {
    // The server lets flexVolume stand beside any source that comes before it.
    if (name === first || name === "flexVolume") (sources[name] as Rule<unknown>)(spec[name], at.field(name));
    else
      at.field(name)
        .renamed(name === "cephfs" ? "cephFS" : name)
        .forbidden(`cannot be set together with ${first}`);
  }
  if (first === "iscsi") at.separately(() => checkSessionName(spec, volumeName(), at));
  if (first === undefined) at.separately(() => needsSource(spec, at));
  return first;
}

const needsSource: Rule<PersistentVolumeSpec> = when(
  (spec) => sourceNames.every((name) => spec[name] === undefined),
  (_, at) => at.required("needs a source, such as csi, nfs, local or hostPath"),
);
