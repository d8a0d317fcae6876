/** The strategies of the built-in kinds, as a real server shows them. */
import type { AnyKind } from "@kubewright/core-utils";
import { checkAdminAccess } from "../admission/device-admin-access.js";
import { CATEGORIES, SHORT_NAMES } from "./aliases.js";
import { completeApiService, completeNamespace, completeSigningRequest, datesTaints } from "./cluster.js";
import { completePod, listsAddresses } from "./pod.js";
import { scaling, scalingByLabels } from "./scaling.js";
import { selectableFields } from "./selectable.js";
import { completeService } from "./service.js";
import { completeVolume, startsPending } from "./storage.js";
import type { Strategy } from "./strategy.js";
import { completeDaemonSet, completeJob, readBackJob, showsTemplateCount, targetsProcessor } from "./workloads.js";

const kinds = (names: string): ReadonlySet<string> => new Set(names.split(/\s+/));

const ADMISSION = `MutatingAdmissionPolicy MutatingAdmissionPolicyBinding MutatingWebhookConfiguration
  ValidatingAdmissionPolicy ValidatingAdmissionPolicyBinding ValidatingWebhookConfiguration`;

const COUNT_GENERATIONS = kinds(`${ADMISSION} CronJob CustomResourceDefinition DaemonSet Deployment DeviceClass
  DeviceTaintRule EndpointSlice FlowSchema Ingress IngressClass Job NetworkPolicy Pod PodDisruptionBudget PodTemplate
  PriorityClass PriorityLevelConfiguration ReplicaSet ReplicationController ResourceSlice StatefulSet`);

const CREATE_ON_UPDATE = kinds(`ClusterRole ClusterRoleBinding Endpoints Event Lease LeaseCandidate LimitRange Role
  RoleBinding RuntimeClass Service`);

const NEED_RESOURCE_VERSION = kinds(`${ADMISSION} APIService CSIDriver CSINode CSIStorageCapacity
  CustomResourceDefinition Lease LeaseCandidate PodDisruptionBudget RuntimeClass StorageVersion VolumeAttachment`);

const RETURN_DELETED = kinds(`CSIDriver CSINode DeviceClass DeviceTaintRule Namespace PersistentVolume
  PersistentVolumeClaim Pod PodTemplate ResourceClaim ResourceClaimTemplate ResourceQuota ResourceSlice Service
  ServiceAccount StorageClass VolumeAttachment VolumeAttributesClass`);

const ALL_METADATA = [["metadata"]];
const STATUS_ALONE: Strategy = { keptByStatus: ALL_METADATA };

const PARTICULAR: Readonly<Record<string, Strategy>> = {
  APIService: { ...STATUS_ALONE, complete: completeApiService },
  CertificateSigningRequest: {
    unowned: [["spec"], ["status"]],
    unownedByStatus: ALL_METADATA,
    complete: completeSigningRequest,
  },
  CSIDriver: { countsGenerations: true, startsUncounted: true },
  CustomResourceDefinition: { unownedByStatus: ALL_METADATA },
  DaemonSet: { defaults: showsTemplateCount, complete: completeDaemonSet },
  Deployment: { countedMetadata: "annotations", keptByStatus: [["metadata", "labels"]], scaling },
  DeviceTaintRule: { ...STATUS_ALONE, defaults: datesTaints },
  EndpointSlice: { countedMetadata: "labels", countsDropped: true },
  FlowSchema: STATUS_ALONE,
  HorizontalPodAutoscaler: { defaults: targetsProcessor },
  Job: { orphansByDefault: true, complete: completeJob, readBack: readBackJob },
  Namespace: { complete: completeNamespace },
  PersistentVolume: { defaults: startsPending, complete: completeVolume },
  PersistentVolumeClaim: { defaults: startsPending },
  Pod: { keptByStatus: [["metadata", "ownerReferences"]], defaults: listsAddresses, complete: completePod },
  PriorityLevelConfiguration: STATUS_ALONE,
  ReplicaSet: { scaling },
  ReplicationController: { orphansByDefault: true, scaling: scalingByLabels },
  ResourceClaim: { ...STATUS_ALONE, unownedByStatus: [], complete: checkAdminAccess },
  ResourceClaimTemplate: { complete: checkAdminAccess },
  ResourceSlice: { countsDropped: true },
  Service: { complete: completeService },
  ServiceCIDR: { ...STATUS_ALONE, takesStatus: true, unowned: [], unownedByStatus: [] },
  StatefulSet: { scaling },
  StorageVersion: STATUS_ALONE,
  ValidatingAdmissionPolicy: STATUS_ALONE,
  VolumeAttachment: STATUS_ALONE,
};

export function builtInStrategy({ apiVersion, kind }: AnyKind, release: number): Strategy {
  return {
    shortNames: SHORT_NAMES[kind],
    categories: Object.keys(CATEGORIES).filter((category) => CATEGORIES[category]?.test(kind)),
    countsGenerations: COUNT_GENERATIONS.has(kind) && (kind !== "Pod" || release >= 33),
    createsOnUpdate: CREATE_ON_UPDATE.has(kind),
    needsResourceVersion: NEED_RESOURCE_VERSION.has(kind),
    returnsDeleted: RETURN_DELETED.has(kind),
    selectable: selectableFields(apiVersion, kind),
    ...PARTICULAR[kind],
  };
}
