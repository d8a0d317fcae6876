/** What differs between Linux and Windows pods. */

import { byteLength, dnsSubdomain, type TextFormat, textFormat } from "@kubewright/core-utils";
import { all, type Check, fields, forbidden, must, placed, type Rule, when } from "@kubewright/core-utils/rules";
import type { PodSpec, WindowsSecurityContextOptions } from "../generated/types.js";
import { type AnyContainer, allContainers, containersWith } from "./pod-containers.js";

const netBiosName = /^[^\\/:*?"<>|.][^\\/:*?"<>|]{0,14}$/u;
const domainLabel = /^[A-Za-z0-9](?:[-A-Za-z0-9]{0,61}[A-Za-z0-9])?$/;

function isDomain(domain: string): boolean {
  return netBiosName.test(domain) || (domain.length < 256 && domain.split(".").every((part) => domainLabel.test(part)));
}

const windowsUser: TextFormat = textFormat((text) => {
  const parts = text.split("\\");
  const user = parts.at(-1) ?? "";
  if (/[^ -~\u0080-\uffff]/.test(text)) return "must hold no control characters";
  if (parts.length > 2) return "must be USER or DOMAIN\\USER";
  if (parts.length === 2 && !isDomain(parts[0] ?? "")) return "must have a NetBIOS or DNS name before the backslash";
  if (/^[. ]*$/.test(user) || byteLength(user) > 104)
    return "must name a user in 1 to 104 bytes, not all dots and spaces";
  return /["/:;|=,+*?<>@[\]]/.test(user) ? 'must name a user without any of "/:;|=,+*?<>@[]' : undefined;
});

export const windowsOptions: Rule<WindowsSecurityContextOptions> = fields({
  gmsaCredentialSpecName: dnsSubdomain,
  gmsaCredentialSpec: placed(
    (at) => at.sensitive(),
    must((text) => text !== "" && byteLength(text) <= 64 * 1024, "must hold between 1 byte and 64 KiB"),
  ),
  runAsUserName: windowsUser,
});

const linuxOnly: Check<unknown> = forbidden("must be left out when os.name is windows");
const windowsOnly: Check<unknown> = forbidden("must be left out when os.name is linux");

const noWindowsOptions: Check<AnyContainer> = fields({ securityContext: fields({ windowsOptions: windowsOnly }) });

const linuxPod: Rule<PodSpec> = all(
  fields({ securityContext: fields({ windowsOptions: windowsOnly }) }),
  containersWith("securityContext", noWindowsOptions),
);

const linuxSecurity = {
  appArmorProfile: linuxOnly,
  runAsGroup: linuxOnly,
  runAsUser: linuxOnly,
  seLinuxOptions: linuxOnly,
  seccompProfile: linuxOnly,
};

const windowsPod: Rule<PodSpec> = all(
  fields({
    hostIPC: linuxOnly,
    hostPID: linuxOnly,
    hostUsers: linuxOnly,
    shareProcessNamespace: linuxOnly,
    securityContext: fields({
      ...linuxSecurity,
      fsGroup: linuxOnly,
      fsGroupChangePolicy: linuxOnly,
      // Even an empty list is refused.
      supplementalGroups: (_, at) => linuxOnly(true, at),
      supplementalGroupsPolicy: linuxOnly,
      seLinuxChangePolicy: linuxOnly,
      sysctls: linuxOnly,
    }),
  }),
  containersWith(
    "securityContext",
    fields({
      securityContext: fields({
        ...linuxSecurity,
        allowPrivilegeEscalation: linuxOnly,
        capabilities: linuxOnly,
        privileged: linuxOnly,
        procMount: linuxOnly,
        readOnlyRootFilesystem: linuxOnly,
      }),
    }),
  ),
);

export const operatingSystem: Rule<PodSpec> = (spec, at) => {
  if (!spec.os) return;
  const { name } = spec.os;
  if (name === "linux") linuxPod(spec, at);
  else if (name === "windows") windowsPod(spec, at);
  else if (name === undefined) at.field("os", "name").required();
  else at.field("os").inside("name").notSupported(["linux", "windows"]);
};

const isHostProcess = (holder: Pick<AnyContainer, "securityContext">): boolean | undefined =>
  holder.securityContext?.windowsOptions?.hostProcess;

const hostProcessAgrees: Rule<PodSpec> = containersWith("securityContext", (container, at, spec) => {
  const own = isHostProcess(container);
  if (own === undefined || own === (isHostProcess(spec) ?? own)) return;
  at.field("securityContext", "windowsOptions", "hostProcess").invalid(
    "must equal the pod's hostProcess, or be left out",
  );
});

const allOrNoHostProcesses: Rule<PodSpec> = (spec, at) => {
  const modes = allContainers(spec).map((container) => isHostProcess(container) ?? isHostProcess(spec) ?? false);
  if (!modes.includes(true)) return;
  if (modes.includes(false)) at.invalid("needs hostProcess for all of its containers or for none");
  if (!spec.hostNetwork) at.field("hostNetwork").invalid("must be true in a pod of host processes");
};

export const hostProcesses: Rule<PodSpec> = when(
  (spec, at) =>
    at.separately(
      () =>
        isHostProcess(spec) ||
        spec.containers?.some(isHostProcess) ||
        spec.initContainers?.some(isHostProcess) ||
        spec.ephemeralContainers?.some(isHostProcess),
    ),
  all(hostProcessAgrees, allOrNoHostProcesses),
);
