/** The other names by which kubectl finds a built-in kind. */

export const SHORT_NAMES: Readonly<Record<string, readonly string[]>> = {
  CertificateSigningRequest: ["csr"],
  ComponentStatus: ["cs"],
  ConfigMap: ["cm"],
  CronJob: ["cj"],
  CustomResourceDefinition: ["crd", "crds"],
  DaemonSet: ["ds"],
  Deployment: ["deploy"],
  Endpoints: ["ep"],
  Event: ["ev"],
  HorizontalPodAutoscaler: ["hpa"],
  IPAddress: ["ip"],
  Ingress: ["ing"],
  LimitRange: ["limits"],
  Namespace: ["ns"],
  NetworkPolicy: ["netpol"],
  Node: ["no"],
  PersistentVolume: ["pv"],
  PersistentVolumeClaim: ["pvc"],
  Pod: ["po"],
  PodDisruptionBudget: ["pdb"],
  PriorityClass: ["pc"],
  ReplicaSet: ["rs"],
  ReplicationController: ["rc"],
  ResourceQuota: ["quota"],
  Service: ["svc"],
  ServiceAccount: ["sa"],
  StatefulSet: ["sts"],
  StorageClass: ["sc"],
  VolumeAttributesClass: ["vac"],
};

export const CATEGORIES: Readonly<Record<string, RegExp>> = {
  all: /^(?:Pod|Service|ReplicationController|Deployment|(?:Daemon|Replica|Stateful)Set|(?:Cron)?Job|HorizontalPodAutoscaler)$/,
  "api-extensions": /^(?:APIService$|CustomResourceDefinition$|Mutating|Validating)/,
};
