import { expect, it } from "vitest";
import { readinessOf } from "../src/index.js";

const is = (type: string, status: string, more = {}) => ({ conditions: [{ type, status, ...more }] });
const seen = { observedGeneration: 2 };
const waiting = (reason: string) => ({ containerStatuses: [{ name: "app", state: { waiting: { reason } } }] });
const three = { ...seen, replicas: 3, readyReplicas: 3, availableReplicas: 3 };

it.each([
  ["apps/v1 Deployment", { replicas: 3 }, { ...three, updatedReplicas: 3 }, "ready"],
  ["apps/v1 Deployment", { replicas: 0 }, seen, "ready"],
  ["apps/v1 Deployment", { replicas: 0 }, {}, "pending: its controller"],
  ["apps/v1 Deployment", { replicas: 2 }, { ...three, updatedReplicas: 2 }, "pending: 1 of 3 replicas still to stop"],
  [
    "apps/v1 Deployment",
    {},
    { observedGeneration: 1, ...is("Progressing", "False", { reason: "ProgressDeadlineExceeded" }) },
    "pending",
  ],
  [
    "apps/v1 Deployment",
    {},
    { ...seen, ...is("ReplicaFailure", "True", { message: "over quota" }) },
    "pending: 0 of 1 replicas updated (over quota)",
  ],
  ["apps/v1 StatefulSet", { replicas: 3 }, { ...three, updatedReplicas: 1 }, "pending: 1 of 3 replicas updated"],
  [
    "apps/v1 StatefulSet",
    { replicas: 3, updateStrategy: { rollingUpdate: { partition: 2 } } },
    { ...three, updatedReplicas: 1 },
    "ready",
  ],
  ["apps/v1 StatefulSet", { replicas: 3, updateStrategy: { type: "OnDelete" } }, three, "ready"],
  [
    "apps/v1 DaemonSet",
    {},
    { ...seen, desiredNumberScheduled: 2, updatedNumberScheduled: 2, numberAvailable: 1 },
    "pending: 1 of 2 pods available",
  ],
  [
    "apps/v1 DaemonSet",
    {},
    { ...seen, desiredNumberScheduled: 2, updatedNumberScheduled: 2, numberAvailable: 2 },
    "ready",
  ],
  ["apps/v1 ReplicaSet", { replicas: 3 }, { ...seen, replicas: 3 }, "pending: 0 of 3 replicas available"],
  ["apps/v1 ReplicaSet", { replicas: 3 }, { ...three, fullyLabeledReplicas: 3 }, "ready"],
  ["apps/v1 ReplicaSet", { replicas: 2 }, { ...three, fullyLabeledReplicas: 3 }, "pending: 1 of 3 replicas still"],
  ["v1 ReplicationController", { replicas: 1 }, seen, "pending: 0 of 1"],
  [
    "apiregistration.k8s.io/v1 APIService",
    {},
    is("Available", "False", { message: "no endpoints" }),
    "pending: no endpoints",
  ],
  ["apiregistration.k8s.io/v1 APIService", {}, {}, "pending"],
  ["apiregistration.k8s.io/v1 APIService", {}, is("Available", "True"), "ready"],
  ["example.com/v1 Widget", {}, is("Reconciling", "True"), "pending: it is reconciling"],
  ["example.com/v1 Widget", {}, is("Reconciling", "False"), "ready"],
  ["batch/v1 Job", {}, is("Complete", "True"), "ready"],
  ["batch/v1 Job", { suspend: true }, {}, "pending: it is suspended"],
  ["v1 Pod", {}, { phase: "Succeeded" }, "ready"],
  ["v1 Pod", {}, waiting("ContainerCreating"), "pending: ContainerCreating"],
  ["v1 Pod", {}, waiting("ImagePullBackOff"), "failed: the container app is in ImagePullBackOff"],
  ["v1 Pod", {}, { phase: "Failed", reason: "Evicted", message: "no disk" }, "failed: Evicted: no disk"],
  ["v1 PersistentVolumeClaim", {}, { phase: "Pending" }, "pending"],
  ["v1 PersistentVolumeClaim", {}, { phase: "Bound" }, "ready"],
  ["v1 PersistentVolumeClaim", {}, { phase: "Lost" }, "failed"],
  ["v1 Service", { type: "ClusterIP" }, {}, "ready"],
  ["v1 Service", { type: "LoadBalancer" }, { loadBalancer: {} }, "pending"],
  ["v1 Service", { type: "LoadBalancer" }, { loadBalancer: { ingress: [{ ip: "192.0.2.1" }] } }, "ready"],
  ["networking.k8s.io/v1 Ingress", {}, {}, "pending"],
  ["networking.k8s.io/v1 ServiceCIDR", {}, {}, "pending"],
  ["v1 ConfigMap", undefined, undefined, "ready"],
  ["example.com/v1 Deployment", {}, is("Ready", "True"), "ready"],
  ["example.com/v1 Widget", {}, is("Ready", "True", { observedGeneration: 1 }), "pending: its controller"],
  ["example.com/v1 Widget", {}, { observedGeneration: 1 }, "pending: its controller"],
  ["example.com/v1 Widget", {}, is("Ready", "False", { message: "warming up" }), "pending: warming up"],
  ["example.com/v1 Widget", {}, is("Stalled", "True", { message: "bad source" }), "failed: bad source"],
  ["example.com/v1 Widget", {}, { conditions: { not: "a list" } }, "ready"],
])("%s with %j and %j is %s", (type, spec, status, expected) => {
  const [apiVersion = "", kind = ""] = type.split(" ");
  const object = { apiVersion, kind, metadata: { generation: 2 }, spec, status };
  const { state, message } = readinessOf(object);
  expect(`${state}: ${message}`.slice(0, expected.length)).toBe(expected);
});
