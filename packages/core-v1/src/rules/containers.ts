/** A pod's three lists of containers. */

import { dnsLabel } from "@kubewright/core-utils";
import {
  all,
  type Check,
  each,
  type FieldChecks,
  fields,
  forbidden,
  ifKnown,
  isFullyKnown,
  isGateOn,
  oneOf,
  type Rule,
  required,
  requiredAnd,
  when,
} from "@kubewright/core-utils/rules";
import type { PodSpec } from "../generated/types.js";
import { containerPorts, distinctHostPorts, distinctInitHostPorts } from "./container-ports.js";
import { containerResources } from "./container-resources.js";
import {
  containerRestartPolicy,
  ephemeralRestartPolicy,
  initResizePolicies,
  initRestartPolicy,
  resizePolicies,
  restartRules,
  restartRulesHavePolicy,
  sidecarRestartRules,
} from "./container-restarts.js";
import { variableSources, variables } from "./environment.js";
import type { AnyContainer } from "./pod-containers.js";
import { containerClaims } from "./pod-resource-claims.js";
import { lifecycle, noLifecycle, readinessProbe, restartingProbe } from "./probes.js";
import { containerSecurityContext } from "./security-context.js";
import { unpadded } from "./security-profiles.js";

export const pullPolicy: Check<string> = oneOf("Always", "IfNotPresent", "Never");

const common: FieldChecks<AnyContainer> = {
  name: requiredAnd(dnsLabel),
  image: required,
  imagePullPolicy: pullPolicy,
  terminationMessagePolicy: oneOf("File", "FallbackToLogsOnError"),
  ports: containerPorts,
  env: variables,
  envFrom: variableSources,
  resources: all(containerResources, fields({ claims: containerClaims })),
  resizePolicy: resizePolicies,
  securityContext: containerSecurityContext,
};

const longRunning: FieldChecks<AnyContainer> = {
  ...common,
  lifecycle,
  livenessProbe: restartingProbe,
  startupProbe: restartingProbe,
  readinessProbe,
  restartPolicyRules: restartRules,
};

function unwatched(message: string): FieldChecks<AnyContainer> {
  const probe = forbidden(message);
  return { lifecycle: noLifecycle(message), livenessProbe: probe, startupProbe: probe, readinessProbe: probe };
}

export const containers: Check<readonly AnyContainer[]> = requiredAnd(
  each(all(fields({ ...longRunning, restartPolicy: containerRestartPolicy }), restartRulesHavePolicy)),
  distinctHostPorts,
);

const sidecar: Check<AnyContainer> = all(
  fields(longRunning),
  when(({ restartPolicy }) => restartPolicy === "Always", fields({ restartPolicyRules: sidecarRestartRules })),
);

const initStep: Check<AnyContainer> = all(
  fields({
    ...common,
    ...unwatched("is only for a sidecar: an init container whose restartPolicy is Always"),
    restartPolicy: initRestartPolicy,
  }),
  // The server of 1.34 overlooks the rules of an init container that has no policy.
  when(
    (container, at) => at.release !== 34 || container.restartPolicy !== undefined,
    all(fields({ restartPolicyRules: restartRules }), restartRulesHavePolicy),
  ),
);

// Without a known policy it may be a sidecar, which is the more lenient reading.
const initContainer: Check<AnyContainer> = when(
  (container, at) =>
    isGateOn(at, "SidecarContainers") && (ifKnown(at, () => container.restartPolicy === "Always") ?? true),
  sidecar,
  initStep,
);

export const initContainers: Check<readonly AnyContainer[]> = all(
  each(all(initContainer, fields({ resizePolicy: initResizePolicies }))),
  distinctInitHostPorts,
);

const notEphemeral = "must be left out of an ephemeral container";
// Unlike `forbidden`, this refuses an empty list too.
const leftOut: Check<unknown> = (_, at) => at.forbidden(notEphemeral);

export const ephemeralContainers: Check<readonly AnyContainer[]> = each(
  all(
    fields(common),
    fields({
      ...unwatched(notEphemeral),
      image: unpadded,
      ports: leftOut,
      resizePolicy: leftOut,
      restartPolicy: ephemeralRestartPolicy,
      restartPolicyRules: leftOut,
      resources: when((resources) => Object.keys(resources).length > 0, leftOut),
      volumeMounts: each(fields({ subPath: leftOut, subPathExpr: leftOut })),
    }),
  ),
);

/** Names are unique across the three lists, and an ephemeral container's target is in one of the other two. */
export const containerNames: Rule<PodSpec> = (spec, at) => {
  if (isFullyKnown(at) && spec.containers?.length === 1 && !spec.initContainers && !spec.ephemeralContainers) return;
  const names = new Set<string>();
  const claimNames = (list: "containers" | "initContainers" | "ephemeralContainers"): void => {
    spec[list]?.forEach((container, index) => {
      const name = ifKnown(at, () => container.name ?? "");
      if (name === undefined) return;
      if (names.has(name)) at.field(list).index(index).field("name").duplicate("is another container's name");
      else if (name !== "" || list !== "initContainers") names.add(name);
    });
  };
  at.separately(() => claimNames("containers"));
  at.separately(() => claimNames("initContainers"));
  at.separately(() => claimNames("ephemeralContainers"));
};

export const ephemeralTargets: Rule<PodSpec> = (spec, at) => {
  if (!spec.ephemeralContainers) return;
  const targets = new Set([...(spec.containers ?? []), ...(spec.initContainers ?? [])].map(({ name }) => name));
  spec.ephemeralContainers.forEach(({ targetContainerName }, index) => {
    if (targetContainerName === undefined || targets.has(targetContainerName)) return;
    const place = at.field("ephemeralContainers").index(index).field("targetContainerName");
    place.notFound("must name one of the pod's containers or init containers");
  });
};
