/** When a container restarts: after it exits, and after a resize. */

import {
  all,
  type Check,
  type Draft,
  each,
  fields,
  forbidden,
  maxItems,
  must,
  oneOf,
  orEmpty,
  type Place,
  type Rule,
  relaxedBy,
  renamed,
  repeats,
  requiredAnd,
  unindexed,
  when,
} from "@kubewright/core-utils/rules";
import type { ContainerResizePolicy, ContainerRestartRule, PodSpec } from "../generated/types.js";
import { podRatcheting } from "./old-pod.js";
import { type AnyContainer, containersWith } from "./pod-containers.js";
import { droppedWithout, restartRulesSince } from "./pod-gates.js";

const restartAllGate = "RestartAllContainersOnContainerExits";
const restartAll = "RestartAllContainers";

/** One gate holds both this action and a sidecar's rules. */
function restartsAll({ containers = [], initContainers = [] }: Draft<PodSpec>, at: Place): boolean {
  const rules = [...containers, ...initContainers].flatMap(({ restartPolicyRules = [] }) => restartPolicyRules);
  const inSidecar = initContainers.some((one) => one.restartPolicy === "Always" && one.restartPolicyRules?.length);
  return at.release >= 35 && (inSidecar || rules.some(({ action }) => action === restartAll));
}

/** Kubernetes 1.34 gives another reason for a list that is too long. */
function limited(most: number): Check<readonly unknown[]> {
  return (items, at) => {
    if (at.release > 34) maxItems(most)(items, at);
    else if (items.length > most) at.report("FieldValueTooLong", `must have at most ${most} items`);
  };
}

const restartRule: Rule<ContainerRestartRule> = fields({
  action: orEmpty(
    podRatcheting(
      restartsAll,
      oneOf("Restart", { value: restartAll, gate: restartAllGate }),
      oneOf("Restart", restartAll),
    ),
  ),
  exitCodes: requiredAnd(fields({ operator: orEmpty(oneOf("In", "NotIn")), values: limited(255) })),
});

export const restartRules: Check<readonly Draft<ContainerRestartRule>[]> = all(limited(20), each(restartRule));

const anyPolicy: Check<string> = oneOf("Always", "OnFailure", "Never");

/** `check` where the gate is on, and `earlier` in the releases without the gate. */
const withRestartRules = (check: Check<string>, earlier: Check<string>): Check<string> =>
  when((_, at) => at.release >= restartRulesSince, droppedWithout("ContainerRestartRules", check), earlier);

const gated = { gate: "ContainerRestartRules" };

/** For an init container that is no sidecar. */
export const initRestartPolicy: Check<string> = droppedWithout(
  "SidecarContainers",
  withRestartRules(anyPolicy, oneOf("Always", { value: "OnFailure", ...gated }, { value: "Never", ...gated })),
);

const notEphemeral: Check<string> = forbidden("must be left out of an ephemeral container");

export const ephemeralRestartPolicy: Check<string> = withRestartRules(notEphemeral, notEphemeral);

export const containerRestartPolicy: Check<string> = withRestartRules(
  anyPolicy,
  forbidden("is for init containers alone before Kubernetes 1.35, or 1.34 with the feature gate ContainerRestartRules"),
);

export const restartRulesHavePolicy: Check<AnyContainer> = (container, at) => {
  if (container.restartPolicyRules?.length && container.restartPolicy === undefined) {
    at.field("restartPolicy").required("is required when restartPolicyRules is set");
  }
};

export const sidecarRestartRules: Check<unknown> = relaxedBy(
  restartAllGate,
  podRatcheting(restartsAll, forbidden("must be left out of a sidecar before Kubernetes 1.36")),
);

// The server names the list for every fault in an item.
const inList = (check: Check<string>): Check<string> => renamed("", requiredAnd(check));

export const resizePolicies: Check<readonly Draft<ContainerResizePolicy>[]> = all(
  each(
    fields({
      resourceName: inList(oneOf("cpu", "memory")),
      restartPolicy: inList(oneOf("NotRequired", "RestartContainer")),
    }),
    unindexed,
  ),
  repeats(
    ({ resourceName = "" }) => resourceName,
    (at) => at.inside("resourceName").duplicate(),
  ),
);

/** The server of 1.32 resizes no init container, not even a sidecar. */
export const initResizePolicies: Check<readonly unknown[]> = when(
  (_, at) => at.release === 32,
  podRatcheting(
    (old) => !!old.initContainers?.some((one) => one.restartPolicy === "Always" && one.resizePolicy?.length),
    must((policies) => policies.length === 0, "must be left out of an init container in Kubernetes 1.32"),
  ),
);

export const resizesWithoutRestart: Rule<PodSpec> = containersWith("resizePolicy", ({ resizePolicy = [] }, at) => {
  resizePolicy.forEach(({ restartPolicy }, index) => {
    if (restartPolicy === "NotRequired") return;
    const place = at.field("resizePolicy").inside(index, "restartPolicy");
    place.invalid("must be NotRequired when the pod's restartPolicy is Never");
  });
});
