import type { Explanations } from "./index.js";

/** What `preflight` finds by following references. */
export const linkCodes: Explanations = {
  "links/blocked-eviction": {
    summary: "A disruption budget can never allow an eviction",
    details:
      "It wants every Pod available even at the most replicas that the workload can have, or another budget covers the same Pods. Draining a node then waits for ever. Lower minAvailable, use maxUnavailable: 1, add replicas, or narrow a selector.",
  },
  "links/duplicate-name": {
    summary: "Two objects claim one name",
    details:
      "Both have the same group, kind, namespace and name, so the cluster keeps only the later. Rename or remove one. Copies that are alike get a warning.",
  },
  "links/image": {
    summary: "An image reference cannot be parsed",
    details:
      "The API server takes any text, and the kubelet then leaves the container waiting with InvalidImageName. Write [registry/]repository[:tag][@digest], with the repository in lower case.",
  },
  "links/missing-key": {
    summary: "A Pod needs a key that its ConfigMap or Secret lacks",
    details: "The container does not start. Add the key, correct its name, or set optional: true.",
  },
  "links/missing-object": {
    summary: "A Pod needs a ConfigMap, a Secret or a claim that is not there",
    details:
      "The Pod waits until it appears. Add it to the deploy, give it with --existing if the cluster has it, or set optional: true. It is a warning unless --complete or --from-cluster says that the cluster has nothing else.",
  },
  "links/missing-pull-secret": {
    summary: "A Secret for pulling images is not there",
    details:
      "The kubelet tries without it, which works for a public image or with the node's own credentials. Add the Secret, or give it with --existing.",
  },
  "links/missing-target": {
    summary: "An Ingress, a route, an autoscaler, a binding or an address leads to something that is not there",
    details:
      "The object is stored, but does nothing until its target appears. Correct the name or the port, or give the target with --existing.",
  },
  "links/node-port-range": {
    summary: "A node port is outside the cluster's range",
    details:
      "The server refuses the Service, though not in a dry run. The range is 30000-32767 by default; if your cluster has another, give it with --node-port-range.",
  },
  "links/node-port-taken": {
    summary: "Two Services claim one node port",
    details:
      "A node port belongs to one Service in the whole cluster, whatever the protocol, so the server refuses the second. Choose another, or leave nodePort out.",
  },
  "links/port-name": {
    summary: "A Service, a probe or a hook names a port that its Pods lack",
    details:
      "The Service gets no endpoints for that port, and the probe or the hook cannot run. Give a container's port that name, or use the number. A probe sees only its own container's ports, and a Service only those of its protocol.",
  },
  "links/selects-nothing": {
    summary: "A Service, a NetworkPolicy or a disruption budget selects no Pod",
    details:
      "Its selector is compared with the labels in each Pod template of its namespace, not with the workload's own. If the Pods come from elsewhere, give their workload with --existing, or silence this finding.",
  },
  "links/undeclared-port": {
    summary: "A Service or a probe goes to a port that its Pods do not declare",
    details:
      "That works if the program listens there all the same. More often targetPort is wrong, or was left out, which makes it equal to port. A probe is warned of only if another one asks the same on a declared port.",
  },
};
