import type { Explanations } from "./index.js";

/** What the API server's built-in admission plugins refuse or warn of, one code for each plugin. */
export const admissionCodes: Explanations = {
  "admission/certificate-subject-restriction": {
    summary: "A signing request asks for a client certificate in the group system:masters",
    details:
      "That group passes all authorization, and a certificate cannot be revoked, so the signer kubernetes.io/kube-apiserver-client takes no such request. Name another organization in the subject, and bind a role to it.",
  },
  "admission/device-admin-access": {
    summary: "A claim asks for admin access to devices in a namespace that does not allow it",
    details:
      'Admin access reaches devices that other Pods are using. Give the Namespace the label `resource.kubernetes.io/admin-access: "true"`, or leave out `adminAccess`.',
  },
  "admission/limit-ranger": {
    summary: "A Pod or a claim is outside a LimitRange of its namespace",
    details:
      "A LimitRange sets the least and the most that a container, a Pod or a claim may ask for, and how far a limit may exceed its request. Its defaults are filled in first, so a value that you did not write may be the cause. Set requests and limits within the range that the message names.",
  },
  "admission/namespace-lifecycle": {
    summary: "The object's namespace does not exist, or is being deleted",
    details: "Create the Namespace first, or add it to the same set of objects.",
  },
  "admission/persistent-volume-claim-resize": {
    summary: "A claim grows, and its storage class does not allow that",
    details: "Set `allowVolumeExpansion: true` on the StorageClass if its driver can do it, or make a new claim.",
  },
  "admission/pod-security": {
    summary: "A Pod falls short of its namespace's Pod Security level, or the level's label is wrong",
    details:
      "The Namespace's labels `pod-security.kubernetes.io/enforce`, `warn` and `audit` each name privileged, baseline or restricted. The server stores a workload whose template falls short, and then refuses each of its Pods. Set the field as the message says, or lower the level. Only `enforce` gives an error.",
  },
  "admission/priority": {
    summary: "A Pod's PriorityClass does not exist or disagrees with it, or two classes are the default",
    details:
      "A Pod takes `priority` and `preemptionPolicy` from the class in `priorityClassName`. Create that class, and leave those two fields out of the Pod. Only one class may have `globalDefault`.",
  },
  "admission/resource-quota": {
    summary: "The object does not fit a ResourceQuota of its namespace",
    details:
      "Every replica counts, with its sidecars, its largest init container and its runtime's overhead. A quota on cpu or memory also requires each container, init containers too, to state that request or limit. Ask for less, raise the quota, or add a LimitRange with defaults.",
  },
  "admission/runtime-class": {
    summary: "A Pod's RuntimeClass does not exist or disagrees with it",
    details:
      "A Pod takes `overhead`, node selectors and tolerations from the class in `runtimeClassName`. Create that class, leave `overhead` out of the Pod, and select no other value for a node label than the class does.",
  },
  "admission/service-account": {
    summary: "A Pod's ServiceAccount does not exist, or does not allow a Secret that the Pod uses",
    details:
      "Create the ServiceAccount in the Pod's namespace. One with the annotation `kubernetes.io/enforce-mountable-secrets` must list each Secret that its Pods use. A mirror Pod may use neither an account nor a Secret.",
  },
};
