import type { Service } from "@kubewright/core-v1";
import { charge, type Meter } from "./meter.js";

export const services: Meter<Service> = {
  measures: (name) => ["services", "services.nodeports", "services.loadbalancers"].includes(name),

  charges({ spec: { type, ports = [], allocateLoadBalancerNodePorts = true } = {} }) {
    const isBalancer = type === "LoadBalancer";
    const onNodes = ports.filter(
      ({ nodePort }) => type === "NodePort" || (isBalancer && (allocateLoadBalancerNodePorts || nodePort)),
    );
    return [
      charge("services", 1),
      charge("services.nodeports", onNodes.length, ["spec", "ports"]),
      charge("services.loadbalancers", Number(isBalancer), ["spec", "type"]),
    ];
  },
};
