import { causes } from "@kubewright/testing";
import { expect, it } from "vitest";
import { Pod } from "../src/generated/index.js";
import { app, type Case, containerCauses, pod, type ReleaseCase, specCauses } from "./pod-cases.js";

const user = (runAsUserName: string) => ({ windowsOptions: { runAsUserName } });

it.each<Case>([
  [{ runAsUser: -1, runAsGroup: 2 ** 31 }, ".runAsGroup Invalid", ".runAsUser Invalid"],
  [{ allowPrivilegeEscalation: false, privileged: true }, " Invalid"],
  [{ allowPrivilegeEscalation: false, capabilities: { add: ["CAP_SYS_ADMIN"] } }, " Invalid"],
  [{ allowPrivilegeEscalation: false, capabilities: { add: ["SYS_ADMIN"] } }],
  [{ procMount: "Unmasked" }, ".procMount Invalid"],
  [{ seccompProfile: { type: "Localhost", localhostProfile: "" } }],
  [
    { seccompProfile: { localhostProfile: "a" } },
    ".seccompProfile.localhostProfile Invalid",
    ".seccompProfile.type Required",
  ],
  [{ appArmorProfile: { type: "Localhost", localhostProfile: "" } }, ".appArmorProfile.localhostProfile Required"],
  [{ appArmorProfile: { type: "Localhost", localhostProfile: "a " } }, ".appArmorProfile.localhostProfile Invalid"],
  [user("NT AUTHORITY\\Local service")],
  [user("a.long.domain.example.com\\shop")],
  ...["", "a\\b\\c", "\\a", "a\\", ". .", "a@b", "a\tb", "a".repeat(105)].map(
    (name): Case => [user(name), ".windowsOptions.runAsUserName Invalid"],
  ),
  [{ windowsOptions: { gmsaCredentialSpec: "" } }, ".windowsOptions.gmsaCredentialSpec Invalid"],
])("judges a container's security context %j", (securityContext, ...expected) => {
  expect(containerCauses({ securityContext }).map((cause) => cause.replace("securityContext", ""))).toEqual(expected);
});

const sysctls = (...names: string[]) => ({ securityContext: { sysctls: names.map((name) => ({ name })) } });
const secured = (securityContext: object, name = "app") => ({ ...app, name, securityContext });
const hostProcess = (hostProcess: boolean) => ({ windowsOptions: { hostProcess } });
const device = {
  hostUsers: false,
  volumes: [{ name: "a", persistentVolumeClaim: { claimName: "a" } }],
  containers: [{ ...app, volumeDevices: [{ name: "a", devicePath: "/a" }] }],
};

it.each<ReleaseCase>([
  [
    34,
    sysctls("a..b", "net.a", "net.a"),
    "securityContext.sysctls[0].name Invalid",
    "securityContext.sysctls[2].name Duplicate",
  ],
  [
    34,
    { hostNetwork: true, ...sysctls("net/ipv4/conf/eth0.1/forwarding", "kernel.sem") },
    "securityContext.sysctls[0].name Invalid",
  ],
  [
    34,
    { hostIPC: true, ...sysctls("kernel.shm", "kernel.msgmax", "fs.mqueue.a", "kernel.shmx") },
    ...[0, 1, 2].map((index) => `securityContext.sysctls[${index}].name Invalid`),
  ],
  [34, { securityContext: { seLinuxChangePolicy: "MountOption" } }, "securityContext.seLinuxChangePolicy NotSupported"],
  [34, { hostPID: true, shareProcessNamespace: true }, "securityContext.shareProcessNamespace Invalid"],
  [32, { hostUsers: false, hostPID: true }],
  [33, { hostUsers: false, hostPID: true, hostNetwork: true }, "HostPID Forbidden", "hostNetwork Forbidden"],
  [33, device],
  [34, device, "containers[0].volumeDevices Forbidden"],
  [32, { containers: [secured({ procMount: "Other" })] }],
  [33, { hostUsers: false, containers: [secured({ procMount: "Unmasked" })] }],
  [34, { os: { name: "Linux" } }, "os NotSupported"],
  [
    34,
    { os: { name: "linux" }, containers: [secured({ windowsOptions: {} })] },
    "containers[0].securityContext.windowsOptions Forbidden",
  ],
  [
    34,
    {
      os: { name: "windows" },
      hostPID: true,
      securityContext: { supplementalGroups: [], sysctls: [] },
      containers: [secured({ privileged: false })],
    },
    "containers[0].securityContext.privileged Forbidden",
    "hostPID Forbidden",
    "securityContext.supplementalGroups Forbidden",
  ],
  [34, { securityContext: hostProcess(true) }, "hostNetwork Invalid"],
  [
    34,
    { hostNetwork: true, securityContext: hostProcess(true), containers: [app, secured(hostProcess(false), "b")] },
    "spec Invalid",
    "containers[1].securityContext.windowsOptions.hostProcess Invalid",
  ],
])("in 1.%i judges the pod %j", (release, spec, ...expected) => {
  expect(specCauses(spec, release)).toEqual(expected);
});

const appArmor = "container.apparmor.security.beta.kubernetes.io/app";
const seccomp = "seccomp.security.alpha.kubernetes.io/pod";
const cost = "controller.kubernetes.io/pod-deletion-cost";
const tolerations = "scheduler.alpha.kubernetes.io/tolerations";
const mirror = "kubernetes.io/config.mirror";
const unconfined = { type: "Unconfined" };

it.each<[annotations: object, spec: object, ...causes: string[]]>([
  [{ [appArmor]: "localhost/a", [seccomp]: "docker/default", [cost]: "-007", [tolerations]: '[{"KEY":"a"}]' }, {}],
  [{ [`${appArmor}x`]: "" }, {}, `metadata.annotations[${appArmor}x] Invalid`],
  [{ [seccomp]: "localhost/../a" }, {}, `metadata.annotations.${seccomp} Invalid`],
  [{ [cost]: "+1" }, {}, `metadata.annotations[${cost}] Invalid`],
  [{ [tolerations]: "{}" }, {}, "metadata.annotations Invalid"],
  [{ [tolerations]: "[{}]" }, {}, `metadata.annotations.${tolerations}[0].operator Invalid`],
  [{ [mirror]: "" }, {}, `metadata.annotations[${mirror}] Invalid`],
  [{ [mirror]: "" }, { nodeName: "a", resourceClaims: [{ name: "a", resourceClaimName: "a" }] }, "[] Forbidden"],
  [
    { [seccomp]: "runtime/default" },
    { securityContext: { seccompProfile: unconfined } },
    "spec.securityContext.seccompProfile.type Forbidden",
  ],
  [{ [appArmor]: "runtime/default" }, { securityContext: { appArmorProfile: unconfined } }],
  [
    { [appArmor]: "localhost/a" },
    { containers: [secured({ appArmorProfile: { type: "Localhost", localhostProfile: "b" } })] },
    "spec.containers[0].securityContext.appArmorProfile.localhostProfile Forbidden",
  ],
])("judges the annotations %j with %j", (annotations, spec, ...expected) => {
  expect(causes(Pod.validate(pod(spec, { annotations }), { kubernetesVersion: "1.34" }))).toEqual(expected);
});
