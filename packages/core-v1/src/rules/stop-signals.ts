/** The signal that stops a container, which must be one of the pod's operating system. */
import { isGateOn, type Rule, when } from "@kubewright/core-utils/rules";
import type { PodSpec } from "../generated/types.js";
import { containersWith } from "./pod-containers.js";

const linuxSignal = new RegExp(
  `^SIG(?:${[
    "ABRT|ALRM|BUS|CHLD|CLD|CONT|FPE|HUP|ILL|INT|IO|IOT|KILL|PIPE|POLL|PROF|PWR|QUIT|SEGV|STKFLT|STOP|SYS|TERM|TRAP",
    "TSTP|TTIN|TTOU|URG|USR[12]|VTALRM|WINCH|XCPU|XFSZ",
    "RTMIN(?:\\+(?:[1-9]|1[0-5]))?|RTMAX(?:-(?:[1-9]|1[0-4]))?",
  ].join("|")})$`,
);

const windowsSignals = ["SIGKILL", "SIGTERM"];

const fitOperatingSystem: Rule<PodSpec> = containersWith("lifecycle", (container, containerAt, spec) => {
  const signal = container.lifecycle?.stopSignal;
  // A container that may have no lifecycle is told just that.
  const runsLong = spec.containers?.includes(container) || container.restartPolicy === "Always";
  if (signal === undefined || !runsLong) return;
  const at = containerAt.field("lifecycle", "stopSignal");
  if (!spec.os) at.forbidden("needs the pod's os.name");
  else if (spec.os.name === "windows" && !windowsSignals.includes(signal)) at.notSupported(windowsSignals);
  else if (spec.os.name === "linux" && !linuxSignal.test(signal)) {
    at.report("FieldValueNotSupported", "must be a Linux signal, such as SIGTERM, SIGUSR1 or SIGRTMIN+3");
  }
});

export const stopSignals: Rule<PodSpec> = when((_, at) => isGateOn(at, "ContainerStopSignals"), fitOperatingSystem);
