/** Probes and lifecycle hooks. */

import { patternFormat, portName } from "@kubewright/core-utils";
import {
  all,
  type Check,
  type Draft,
  each,
  fields,
  forbidden,
  isGateOn,
  must,
  nonNegative,
  oneOf,
  orZero,
  portNumber,
  positive,
  type Rule,
  relaxedBy,
  required,
  unindexed,
  when,
} from "@kubewright/core-utils/rules";
import type {
  ExecAction,
  HTTPGetAction,
  Lifecycle,
  LifecycleHandler,
  PodSpec,
  Probe,
  TCPSocketAction,
} from "../generated/types.js";
import { alternatives } from "./alternatives.js";
import { podRatcheting } from "./old-pod.js";
import { allContainers, containersWith } from "./pod-containers.js";
import { droppedWithout, isDroppedLifecycle, isSleepAlone } from "./pod-gates.js";

const portNumberOrName: Check<number | string> = orZero((port, at) =>
  typeof port === "number" ? portNumber(port, at) : portName(port, at),
);

const headerName = patternFormat(/^[-A-Za-z0-9]+$/, Infinity, `a header's name: letters, digits and "-"`);

const exec: Rule<ExecAction> = fields({ command: required });
const tcpSocket: Rule<TCPSocketAction> = fields({ port: portNumberOrName });

const httpGet: Rule<HTTPGetAction> = fields({
  port: portNumberOrName,
  scheme: oneOf("HTTP", "HTTPS"),
  httpHeaders: each(({ name = "" }, at) => headerName(name, at.inside("name")), unindexed),
});

const probe: Rule<Probe> = all(
  alternatives(
    { exec, httpGet, tcpSocket, grpc: fields({ port: orZero(portNumber) }) },
    "needs one of exec, httpGet, tcpSocket and grpc",
  ),
  fields({
    initialDelaySeconds: nonNegative,
    timeoutSeconds: nonNegative,
    periodSeconds: nonNegative,
    successThreshold: nonNegative,
    failureThreshold: nonNegative,
    terminationGracePeriodSeconds: positive,
  }),
);

/** A liveness or startup probe. */
export const restartingProbe: Rule<Probe> = all(
  probe,
  fields({ successThreshold: must((count) => count === 1 || count < 0, "must be 1, except in a readiness probe") }),
);

export const readinessProbe: Rule<Probe> = all(
  probe,
  fields({ terminationGracePeriodSeconds: (_, at) => at.invalid("must be left out: this probe stops no container") }),
);

function hasZeroSleep(spec: Draft<PodSpec>): boolean {
  return allContainers(spec)
    .flatMap(({ lifecycle }) => [lifecycle?.postStart?.sleep, lifecycle?.preStop?.sleep])
    .some((sleep) => sleep && !sleep.seconds);
}

const sleepSeconds: Check<number> = relaxedBy(
  "PodLifecycleSleepActionAllowZero",
  podRatcheting((old, at) => at.release >= 32 && hasZeroSleep(old), positive, nonNegative),
  nonNegative,
);

const sleepGate = "PodLifecycleSleepAction";

const anyHook: Rule<LifecycleHandler> = alternatives(
  {
    exec,
    httpGet,
    tcpSocket,
    sleep: ({ seconds = 0 }, at) => sleepSeconds(seconds, at.inside("seconds")),
  },
  "needs one of exec, httpGet and sleep",
);

const hookWithoutSleep: Rule<LifecycleHandler> = all(
  fields({ sleep: droppedWithout(sleepGate) }),
  when((handler) => !isSleepAlone(handler), alternatives({ exec, httpGet, tcpSocket }, "needs exec or httpGet")),
);

const hook: Rule<LifecycleHandler> = when((_, at) => isGateOn(at, sleepGate), anyHook, hookWithoutSleep);

// Which signals there are depends on the pod, so stop-signals.ts checks the value.
export const lifecycle: Rule<Lifecycle> = fields({
  postStart: hook,
  preStop: hook,
  stopSignal: droppedWithout("ContainerStopSignals"),
});

/** For a container that cannot have hooks. */
export function noLifecycle(message: string): Rule<Lifecycle> {
  return when(isDroppedLifecycle, lifecycle, forbidden(message));
}

export const sleepsFitGracePeriod: Rule<PodSpec> = containersWith("lifecycle", ({ lifecycle }, at, spec) => {
  if (!isGateOn(at, sleepGate)) return;
  for (const name of ["postStart", "preStop"] as const) {
    at.separately(() => {
      const handler = lifecycle?.[name];
      // With another action beside it, the sleep is refused whatever its length.
      if (!handler?.sleep || Object.keys(handler).length > 1) return;
      const { seconds = 0 } = handler.sleep;
      const gracePeriod = spec.terminationGracePeriodSeconds;
      if (gracePeriod === undefined || seconds <= gracePeriod) return;
      const place = at.field("lifecycle", name, "sleep").inside("seconds");
      place.invalid(`must be at most the pod's terminationGracePeriodSeconds, ${at.show(gracePeriod)}`);
    });
  }
});
