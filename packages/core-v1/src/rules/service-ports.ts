import { dnsLabel, portName, qualifiedName } from "@kubewright/core-utils";
import {
  all,
  type Check,
  type Draft,
  each,
  fields,
  forbidden,
  isFullyKnown,
  oldObject,
  orZero,
  portNumber,
  type Rule,
  repeats,
  uniqueBy,
  warn,
  when,
} from "@kubewright/core-utils/rules";
import type { ServicePort, ServiceSpec } from "../generated/types.js";
import { namedIfSeveral, portProtocol } from "./named-ports.js";
import { hasClusterIP, hasHealthCheck, hasNodePorts, isHeadless, type Spec } from "./service-types.js";

type Port = Draft<ServicePort>;

const target: Check<string | number> = (port, at) =>
  typeof port === "string" ? portName(port, at) : portNumber(port, at);

const port: Rule<ServicePort> = all(
  fields({ name: dnsLabel, port: orZero(portNumber), protocol: portProtocol, appProtocol: qualifiedName }),
  (given, at) => {
    const { targetPort } = given;
    // A patch has no defaults, so there a zero still stands for the port's own number.
    if (targetPort === undefined || (!targetPort && at.partial)) return;
    const isOwnNumber = at.separately(() => targetPort === (given.port ?? 0));
    target(targetPort, isOwnNumber ? at.field("port").renamed("targetPort") : at.field("targetPort"));
  },
);

/** On create, ports with the same number share a node port unless they ask for their own. */
function nodePortOf(spec: Spec, isNew: boolean): (port: Port) => number | string | undefined {
  if (!isNew || !hasNodePorts(spec)) return ({ nodePort }) => nodePort;
  const asked = new Map<number | undefined, number>();
  for (const { port, nodePort } of spec.ports ?? []) if (nodePort && !asked.has(port)) asked.set(port, nodePort);
  const allocates = spec.allocateLoadBalancerNodePorts !== false || spec.type === "NodePort";
  return ({ port, nodePort }) => nodePort ?? (allocates ? (asked.get(port) ?? `for ${port}`) : undefined);
}

const distinctNodePorts: Rule<ServiceSpec> = (spec, at) => {
  const identify = at.separately(() => nodePortOf(spec, !oldObject(at) && isFullyKnown(at)));
  const check = repeats<Port>(
    (item) => identify(item) && `${identify(item)}/${item.protocol}`,
    (place) => place.field("nodePort").duplicate("an earlier port has the same node port and protocol"),
  );
  check(spec.ports ?? [], at.field("ports"));
};

export const servicePorts: Rule<ServiceSpec> = all(
  fields({
    ports: all(
      each(port),
      namedIfSeveral,
      uniqueBy("name"),
      repeats(
        ({ port, protocol }) => `${port}/${protocol}`,
        (at) => at.duplicate("an earlier port has the same number and protocol"),
      ),
    ),
  }),
  when(
    (spec) => !spec.ports?.length && hasClusterIP(spec) && !isHeadless(spec),
    (_, at) => at.field("ports").required("needs at least one port, unless the Service is headless or an ExternalName"),
  ),
  when(
    ({ type }) => type === "ClusterIP",
    fields({ ports: each(fields({ nodePort: forbidden("needs the type NodePort or LoadBalancer") })) }),
  ),
  distinctNodePorts,
);

const oneNumberEach: Rule<ServiceSpec> = ({ ports = [] }, at) => {
  const numbers = new Map<number, number | undefined>();
  ports.forEach(({ port, nodePort }, index) => {
    if (nodePort === undefined) return;
    if (!numbers.has(nodePort)) numbers.set(nodePort, port);
    else if (numbers.get(nodePort) !== port) {
      at.field("ports").index(index).field("nodePort").invalid("must be free, but an earlier port has taken it");
    }
  });
};

const healthCheckPortIsFree: Rule<ServiceSpec> = ({ healthCheckNodePort, ports = [] }, at) => {
  if (healthCheckNodePort === undefined || !ports.some(({ nodePort }) => nodePort === healthCheckNodePort)) return;
  at.field("healthCheckNodePort").invalid("must differ from the node port of every port");
};

const inSomeRange: Check<number> = (nodePort, at) => {
  if (nodePort < 1 || nodePort > 65535)
    warn(
      at,
      "service/node-port-out-of-range",
      "passes a dry run, but must be a port in the cluster's range, by default 30000 to 32767",
    );
};

/** What no cluster can allocate, whatever its range of node ports. */
export const allocatableNodePorts: Rule<ServiceSpec> = all(
  when(hasNodePorts, fields({ ports: each(fields({ nodePort: inSomeRange })) })),
  when((spec, at) => !oldObject(at) && hasNodePorts(spec), oneNumberEach),
  when((spec, at) => !oldObject(at) && hasHealthCheck(spec), healthCheckPortIsFree),
);
