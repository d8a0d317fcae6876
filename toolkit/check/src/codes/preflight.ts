import type { Explanations } from "./index.js";

/** What shows only once a set of objects is deployed, besides admission's refusals and the links. */
export const preflightCodes: Explanations = {
  "apply/conflict": {
    summary: "Another field manager has given the field another value",
    details:
      "Server-side apply does not change what another manager owns. If that is an autoscaler or an operator, leave the field out. If it is the tool that you deploy with, name it with `--field-manager` or `--take-over`. `--force-conflicts` takes the field.",
  },
  "deploy/kind-not-served": {
    summary: "The cluster does not serve the object's kind",
    details:
      "Its CustomResourceDefinition is neither in the cluster nor in the deploy, or its API version is switched off. Install the definition first, or add it to the deploy. Only --from-cluster and a snapshot can tell.",
  },
  "deploy/refused": {
    summary: "The cluster would refuse the object as a whole",
    details: "No single field is the cause. The message is the one that the sandbox gave.",
  },
  "admission/quota-surge": {
    summary: "A Deployment fits its quota, but the further Pods of a rollout do not",
    details:
      "A rolling update starts up to `maxSurge` new Pods before it ends old ones. Without room for them it is slower, and with a `maxUnavailable` of 0 it never finishes. Raise the quota, lower `maxSurge`, or allow a Pod to be unavailable.",
  },
  "admission/quota-autoscaler": {
    summary: "An autoscaler may ask for more Pods than the quota has room for",
    details:
      "The Pods beyond the quota are refused just when they are needed. Raise the quota, or lower `maxReplicas` to what fits.",
  },
};
