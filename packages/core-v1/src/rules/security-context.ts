import { patternFormat } from "@kubewright/core-utils";
import {
  all,
  between,
  type Check,
  each,
  fields,
  forbidden,
  isGateOn,
  must,
  oneOf,
  type Rule,
  relaxedBy,
  renamed,
  repeats,
  requiredAnd,
  since,
  violates,
  warnDroppedBy,
  when,
} from "@kubewright/core-utils/rules";
import type { PodSecurityContext, PodSpec, SecurityContext } from "../generated/types.js";
import { podRatcheting } from "./old-pod.js";
import { containersWith } from "./pod-containers.js";
import { windowsOptions } from "./pod-os.js";
import { appArmorProfile, seccompProfile } from "./security-profiles.js";

const id: Check<number> = between(0, 2 ** 31 - 1);
const shared = { runAsUser: id, runAsGroup: id, seccompProfile, appArmorProfile, windowsOptions };

const withoutEscalation: Rule<SecurityContext> = all(
  when(
    ({ privileged }) => privileged,
    (_, at) => at.inside("privileged").invalid("privileged needs allowPrivilegeEscalation to be true or left out"),
  ),
  when(
    ({ capabilities }) => capabilities?.add?.includes("CAP_SYS_ADMIN"),
    (_, at) =>
      at.inside("capabilities", "add").invalid("CAP_SYS_ADMIN needs allowPrivilegeEscalation to be true or left out"),
  ),
);

const procMountDropped: Check<string> = (type, at) => {
  if (type !== "Default") warnDroppedBy(at, "ProcMountType", "this value");
};

export const containerSecurityContext: Rule<SecurityContext> = all(
  fields({
    ...shared,
    procMount: when((_, at) => isGateOn(at, "ProcMountType"), oneOf("Default", "Unmasked"), procMountDropped),
  }),
  when(({ allowPrivilegeEscalation }) => allowPrivilegeEscalation === false, withoutEscalation),
);

const sysctlName = patternFormat(
  /^[a-z0-9]+(?:(?:[-_]+|[./])[a-z0-9]+)*$/,
  253,
  'a kernel parameter such as net.core.somaxconn: lower-case letters, digits, "-" and "_", in parts between "." or "/"',
);

export const podSecurityContext: Rule<PodSecurityContext> = fields({
  ...shared,
  fsGroup: id,
  fsGroupChangePolicy: oneOf("Always", "OnRootMismatch"),
  supplementalGroups: each(id),
  supplementalGroupsPolicy: oneOf("Merge", "Strict"),
  seLinuxChangePolicy: podRatcheting(
    (old) => old.securityContext?.seLinuxChangePolicy !== undefined,
    oneOf("Recursive", { value: "MountOption", gate: "SELinuxMount" }),
    oneOf("Recursive", "MountOption"),
  ),
  sysctls: all(
    each(fields({ name: requiredAnd(sysctlName) })),
    repeats(
      ({ name }) => (sysctlName.test(name ?? "") ? name : undefined),
      (at) => at.field("name").duplicate(),
    ),
  ),
});

/** A name whose first separator is "/" has its dots and slashes the other way round. */
function dotted(name: string): string {
  return /^[^.]*\//.test(name) ? name.replace(/[./]/g, (mark) => (mark === "." ? "/" : ".")) : name;
}

function noSysctls(namespaced: RegExp, shared: string): Rule<PodSpec> {
  const name: Check<string> = must((name) => !namespaced.test(dotted(name)), `must be left out when ${shared} is true`);
  return fields({ securityContext: fields({ sysctls: each(fields({ name })) }) });
}

const noNetworkSysctls: Rule<PodSpec> = noSysctls(/^net\./, "hostNetwork");
const noIpcSysctls: Rule<PodSpec> = noSysctls(
  /^(?:fs\.mqueue\.|kernel\.(?:sem|shm(?:all|max|mni|_rmid_forced)?|msg(?:max|mnb|mni)?)(?:$|\*))/,
  "hostIPC",
);

const noSharedSysctls: Rule<PodSpec> = all(
  when((spec) => spec.hostNetwork, noNetworkSysctls),
  when((spec) => spec.hostIPC, noIpcSysctls),
);

/** A pod sets no kernel parameter of a namespace that it shares with the host. */
export const hostSysctls: Rule<PodSpec> = podRatcheting(
  (old, at) => violates(noSharedSysctls, old, at),
  noSharedSysctls,
);

const needsHostUsers = "must be left out when hostUsers is false";
const noHostNamespace: Check<unknown> = forbidden(needsHostUsers);

const noDevices: Rule<PodSpec> = containersWith("volumeDevices", fields({ volumeDevices: noHostNamespace }));

/** What running in a user namespace of its own allows and forbids a pod. */
export const userNamespace: Rule<PodSpec> = when(
  ({ hostUsers }) => hostUsers === false,
  all(
    fields({
      hostNetwork: relaxedBy(
        "UserNamespacesHostNetworkSupport",
        podRatcheting((old, at) => at.release >= 35 && old.hostUsers === false && !!old.hostNetwork, noHostNamespace),
      ),
      hostPID: renamed("HostPID", noHostNamespace),
      hostIPC: renamed("HostIPC", noHostNamespace),
    }),
    since(
      34,
      podRatcheting((old, at) => old.hostUsers === false && violates(noDevices, old, at), noDevices),
    ),
  ),
  containersWith("securityContext", ({ securityContext }, at) => {
    if (securityContext?.procMount !== "Unmasked" || !isGateOn(at, "ProcMountType")) return;
    at.field("securityContext", "procMount").invalid("must be Default, unless the pod's hostUsers is false");
  }),
);
