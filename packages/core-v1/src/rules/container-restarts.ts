/** When a container restarts: after it exits, and after a resize. */

import {
  all,
  type Check,
  type Draft,
  each,
  fields,
  forbidden,
  maxItems,
  oneOf,
  orEmpty,
  type Place,
  type Rule,
  renamed,
  repeats,
  requiredAnd,
  unindexed,
  until,
  when,
} from "@kubewright/core-utils/rules";
import type { ContainerResizePolicy, ContainerRestartRule, PodSpec } from "../generated/types.js";
import { podRatcheting } from "./old-pod.js";
import { type AnyContainer, containersWith } from "./pod-containers.js";
import { dropsRestartPolicies, restartPolicyDropped, restartRulesSince } from "./pod-gates.js";

const restartAllSince = 36;

const restartAll = "RestartAllContainers";

/** One gate holds both this action and a sidecar's rules. */
function restartsAll({ containers = [], initContainers = [] }: Draft<PodSpec>, at: Place): boolean {
  const rules = [...containers, ...initContainers].flatMap(({ restartPolicyRules = [] }) => restartPolicyRules);
  const inSidecar = initContainers.some((one) => one.restartPolicy === "Always" && one.restartPolicyRules?.length);
  return at.release >= restartRulesSince && (inSidecar || rules.some(({ action }) => action === restartAll));
}

const restartRule: Rule<ContainerRestartRule> = fields({
  action: orEmpty(
    podRatcheting(
      restartsAll,
      oneOf("Restart", { value: restartAll, since: restartAllSince, gate: "RestartAllContainersOnContainerExits" }),
      oneOf("Restart", restartAll),
    ),
  ),
  exitCodes: requiredAnd(fields({ operator: orEmpty(oneOf("In", "NotIn")), values: maxItems(255) })),
});

export const restartRules: Check<readonly Draft<ContainerRestartRule>[]> = all(maxItems(20), each(restartRule));

const gated = { since: restartRulesSince, gate: "ContainerRestartRules" };

const restartPolicy: Check<string> = oneOf("Always", { value: "OnFailure", ...gated }, { value: "Never", ...gated });

const unlessDropped = (check: Check<string>): Check<string> =>
  when((_, at) => dropsRestartPolicies(at.release), restartPolicyDropped, check);

/** For an init container that is no sidecar. */
export const initRestartPolicy: Check<string> = unlessDropped(restartPolicy);

export const ephemeralRestartPolicy: Check<string> = unlessDropped(
  forbidden("must be left out of an ephemeral container"),
);

export const containerRestartPolicy: Check<string> = unlessDropped(
  when(
    (_, at) => at.release >= restartRulesSince,
    restartPolicy,
    forbidden(`is for init containers alone before Kubernetes 1.${restartRulesSince}`),
  ),
);

export const restartRulesHavePolicy: Check<AnyContainer> = (container, at) => {
  if (container.restartPolicyRules?.length && container.restartPolicy === undefined) {
    at.field("restartPolicy").required("is required when restartPolicyRules is set");
  }
};

export const sidecarRestartRules: Check<unknown> = until(
  restartAllSince - 1,
  podRatcheting(restartsAll, forbidden(`must be left out of a sidecar before Kubernetes 1.${restartAllSince}`)),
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

export const resizesWithoutRestart: Rule<PodSpec> = containersWith("resizePolicy", ({ resizePolicy = [] }, at) => {
  resizePolicy.forEach(({ restartPolicy }, index) => {
    if (restartPolicy === "NotRequired") return;
    const place = at.field("resizePolicy").inside(index, "restartPolicy");
    place.invalid("must be NotRequired when the pod's restartPolicy is Never");
  });
});
