import { dnsLabel, dnsSubdomain, qualifiedName } from "@kubewright/core-utils";
import {
  all,
  between,
  each,
  fields,
  oneOf,
  orEmpty,
  type Rule,
  repeats,
  required,
  warn,
  when,
} from "@kubewright/core-utils/rules";
import { labels } from "@kubewright/meta-v1/shared";
import type { PodSpec } from "../generated/types.js";
import { hostNetworkPorts } from "./container-ports.js";
import { overhead } from "./container-resources.js";
import { resizesWithoutRestart } from "./container-restarts.js";
import { containerNames, containers, ephemeralContainers, ephemeralTargets, initContainers } from "./containers.js";
import { variableFiles } from "./environment.js";
import { affinity, spreadConstraints } from "./pod-affinity.js";
import { hostAliases, hostnameOverride, nameResolution } from "./pod-dns.js";
import { hostProcesses, operatingSystem } from "./pod-os.js";
import { claimsExist, podResourceClaims } from "./pod-resource-claims.js";
import { podResources } from "./pod-resources.js";
import { checkStorage } from "./pod-storage.js";
import { sleepsFitGracePeriod } from "./probes.js";
import { hostSysctls, podSecurityContext, userNamespace } from "./security-context.js";
import { stopSignals } from "./stop-signals.js";
import { toleration } from "./tolerations.js";

const ownFields: Rule<PodSpec> = fields({
  containers,
  initContainers,
  ephemeralContainers,
  resourceClaims: podResourceClaims,
  overhead,
  securityContext: podSecurityContext,
  serviceAccountName: dnsSubdomain,
  imagePullSecrets: repeats(
    ({ name }) => name,
    (at) =>
      warn(
        at.field("name"),
        "apply/repeated-key",
        "an earlier item has this name; apply refuses that",
        "FieldValueDuplicate",
      ),
  ),
  restartPolicy: oneOf("Always", "OnFailure", "Never"),
  activeDeadlineSeconds: between(1, 2 ** 31 - 1),
  readinessGates: each(fields({ conditionType: orEmpty(qualifiedName) })),
  dnsPolicy: oneOf("ClusterFirst", "ClusterFirstWithHostNet", "Default", "None"),
  hostAliases,
  nodeName: dnsSubdomain,
  nodeSelector: labels,
  affinity,
  topologySpreadConstraints: spreadConstraints,
  tolerations: each(toleration),
  schedulingGates: all(
    each(({ name = "" }, at) => qualifiedName(name, at.inside("name"))),
    repeats(
      ({ name = "" }) => name,
      (at) => at.inside("name").duplicate(),
    ),
  ),
  priorityClassName: dnsSubdomain,
  preemptionPolicy: when((policy) => policy === "", required, oneOf("PreemptLowerPriority", "Never")),
  runtimeClassName: dnsSubdomain,
});

/** All but the volumes and the host's name, which a StatefulSet partly overwrites. */
export const podSpecCore: Rule<PodSpec> = all(
  ownFields,
  containerNames,
  ephemeralTargets,
  claimsExist,
  sleepsFitGracePeriod,
  stopSignals,
  variableFiles,
  nameResolution,
  operatingSystem,
  hostProcesses,
  userNamespace,
  when((spec) => spec.resources, podResources),
  when((spec) => spec.hostnameOverride !== undefined, hostnameOverride),
  when((spec) => spec.restartPolicy === "Never", resizesWithoutRestart),
  when((spec) => spec.hostNetwork, hostNetworkPorts),
  hostSysctls,
  when(
    (spec) => spec.hostPID && spec.shareProcessNamespace,
    (_, at) =>
      at
        .field("shareProcessNamespace")
        .renamed("securityContext.shareProcessNamespace")
        .invalid("must be false or left out when hostPID is true"),
  ),
);

export const hostNames: Rule<PodSpec> = fields({ hostname: dnsLabel, subdomain: dnsLabel });

export const podSpec: Rule<PodSpec> = all(podSpecCore, hostNames, checkStorage);
