import type { Corrections } from "../corrections.js";

const claims = { name: "DynamicResourceAllocation", onSince: 34 };
const resize = { name: "InPlacePodVerticalScaling", onSince: 33 };
const affinityKeys = { name: "MatchLabelKeysInPodAffinity", onSince: 31 };
const nodeInclusion = { name: "NodeInclusionPolicyInPodTopologySpread", onSince: 26 };
const restartRules = { name: "ContainerRestartRules", onSince: 35 };
const container = ["imagePullPolicy", "terminationMessagePath", "terminationMessagePolicy"];
const restartPolicies = ["Always", "Never", "OnFailure"];

export const corrections: Corrections = {
  // For image volumes, procMount, sidecars, sleep and stopSignal the server does more than drop: see pod-gates.ts.
  gates: {
    "Container.resizePolicy": resize,
    "Container.restartPolicyRules": restartRules,
    "EnvVarSource.fileKeyRef": { name: "EnvFiles", onSince: 35 },
    "EphemeralContainer.resizePolicy": resize,
    "EphemeralContainer.restartPolicyRules": restartRules,
    "PodAffinityTerm.matchLabelKeys": affinityKeys,
    "PodAffinityTerm.mismatchLabelKeys": affinityKeys,
    "PodSecurityContext.seLinuxChangePolicy": { name: "SELinuxChangePolicy", onSince: 33 },
    "PodSecurityContext.supplementalGroupsPolicy": { name: "SupplementalGroupsPolicy", onSince: 33 },
    "PodSpec.hostUsers": { name: "UserNamespacesSupport", onSince: 33 },
    "PodSpec.hostnameOverride": { name: "HostnameOverride", onSince: 35 },
    "PodSpec.resourceClaims": claims,
    "PodSpec.resources": { name: "PodLevelResources", onSince: 34 },
    "PodSpec.schedulingGroup": { name: "GenericWorkload" },
    "PodSpec.workloadRef": { name: "GenericWorkload" },
    "ResourceRequirements.claims": claims,
    "TopologySpreadConstraint.matchLabelKeys": { name: "MatchLabelKeysInPodTopologySpread", onSince: 27 },
    "TopologySpreadConstraint.nodeAffinityPolicy": nodeInclusion,
    "TopologySpreadConstraint.nodeTaintsPolicy": nodeInclusion,
    "VolumeMount.recursiveReadOnly": { name: "RecursiveReadOnlyMounts", onSince: 31 },
    "VolumeProjection.clusterTrustBundle": { name: "ClusterTrustBundleProjection" },
    "VolumeProjection.podCertificate": { name: "PodCertificateRequest" },
  },
  enums: {
    "Container.restartPolicy": restartPolicies,
    "ContainerResizePolicy.resourceName": ["cpu", "memory"],
    "ContainerResizePolicy.restartPolicy": ["NotRequired", "RestartContainer"],
    "ContainerRestartRule.action": ["Restart", "RestartAllContainers"],
    "ContainerRestartRuleOnExitCodes.operator": ["In", "NotIn"],
    "PodOS.name": ["linux", "windows"],
    "PodSecurityContext.seLinuxChangePolicy": ["MountOption", "Recursive"],
    "VolumeMount.recursiveReadOnly": ["Disabled", "Enabled", "IfPossible"],
  },
  optional: {
    "HTTPHeader.value": "the server takes a header without a value",
    "ISCSIVolumeSource.lun": "the server takes an absent LUN as 0",
    "PreferredSchedulingTerm.preference": "the server takes an absent term as an empty one",
    "SleepAction.seconds": "the server takes an absent time as 0",
    "ScaleIOVolumeSource.secretRef": "the server does not ask for it",
    "Sysctl.value": "the server takes a parameter without a value",
  },
  required: [
    "ConfigMapEnvSource.name",
    "ConfigMapKeySelector.name",
    "ConfigMapProjection.name",
    "ConfigMapVolumeSource.name",
    "Container.image",
    "ContainerRestartRule.exitCodes",
    "EphemeralContainer.image",
    "EphemeralVolumeSource.volumeClaimTemplate",
    "ExecAction.command",
    "Pod.spec",
    "PodDNSConfigOption.name",
    "PodTemplate.template",
    "PodTemplateSpec.spec",
    "ReplicationController.spec",
    "ReplicationControllerSpec.template",
    "SecretEnvSource.name",
    "SecretKeySelector.name",
    "SecretProjection.name",
    "SecretVolumeSource.secretName",
  ],
  defaulted: {
    ConfigMapVolumeSource: ["defaultMode"],
    Container: container,
    ContainerPort: ["protocol"],
    DownwardAPIVolumeSource: ["defaultMode"],
    EphemeralContainer: container,
    GRPCAction: ["service"],
    HTTPGetAction: ["path", "scheme"],
    ObjectFieldSelector: ["apiVersion"],
    Pod: ["spec.enableServiceLinks", "status.phase"],
    PodSpec: ["dnsPolicy", "restartPolicy", "schedulerName", "securityContext", "terminationGracePeriodSeconds"],
    Probe: ["failureThreshold", "periodSeconds", "successThreshold", "timeoutSeconds"],
    ProjectedVolumeSource: ["defaultMode"],
    ReplicationControllerSpec: ["replicas", "selector"],
    SecretVolumeSource: ["defaultMode"],
    ServiceAccountTokenProjection: ["expirationSeconds"],
  },
};
