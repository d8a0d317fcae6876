import type { PodTemplateSpec } from "@kubewright/core-v1";
import type { Server } from "../../server.js";
import { containersOf } from "../containers.js";
import { type Finding, hasGate } from "../plugin.js";
import type { Check, Review } from "./check.js";
import { appArmor } from "./checks/app-armor.js";
import { capabilities } from "./checks/capabilities.js";
import { hostNamespaces } from "./checks/host-namespaces.js";
import { hostPorts } from "./checks/host-ports.js";
import { hostProcess } from "./checks/host-process.js";
import { privilegeEscalation } from "./checks/privilege-escalation.js";
import { privileged } from "./checks/privileged.js";
import { probeHosts } from "./checks/probe-hosts.js";
import { procMount } from "./checks/proc-mount.js";
import { runAsNonRoot } from "./checks/run-as-non-root.js";
import { runAsUser } from "./checks/run-as-user.js";
import { seLinux } from "./checks/se-linux.js";
import { seccomp } from "./checks/seccomp.js";
import { sysctls } from "./checks/sysctls.js";
import { volumes } from "./checks/volumes.js";
import type { Standard } from "./policy.js";

const CHECKS: readonly Check[] = [
  hostNamespaces,
  hostPorts,
  hostProcess,
  probeHosts,
  privileged,
  privilegeEscalation,
  capabilities,
  volumes,
  procMount,
  runAsNonRoot,
  runAsUser,
  seLinux,
  seccomp,
  appArmor,
  sysctls,
];

/** Each field in which a Pod, or a template, falls short of a standard. */
export function violations(
  server: Server,
  { metadata, spec }: Partial<PodTemplateSpec>,
  standard: Standard,
): Finding[] {
  if (!spec || standard.level === "privileged") return [];
  const { release } = server;
  const version = Math.min(standard.version, release);
  const review: Review = {
    annotations: metadata?.annotations ?? {},
    spec,
    containers: containersOf(spec),
    isRestricted: standard.level === "restricted",
    version,
    release,
    isExemptAsWindows: version >= 25 && spec.os?.name === "windows",
    isExemptByUserNamespace:
      spec.hostUsers === false && (version >= 35 || hasGate(server, "UserNamespacesPodSecurityStandards")),
  };
  return CHECKS.flatMap((check) => check(review));
}
