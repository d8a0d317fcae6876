import { valueAt } from "@kubewright/core-utils/rules";
import type { Check } from "../check.js";

const HANDLERS = [
  ["livenessProbe"],
  ["readinessProbe"],
  ["startupProbe"],
  ["lifecycle", "postStart"],
  ["lifecycle", "preStop"],
];

const HOSTS = HANDLERS.flatMap((handler) => ["httpGet", "tcpSocket"].map((action) => [...handler, action, "host"]));

/** From 1.34 on, probes and hooks cannot make the kubelet call another host. */
export const probeHosts: Check = ({ containers, version }) =>
  (version >= 34 ? containers : []).flatMap(({ container, path }) =>
    HOSTS.filter((host) => valueAt(container, host)).map((host) => ({
      path: [...path, ...host],
      message: "must be left out",
    })),
  );
