import { portName } from "@kubewright/core-utils";
import {
  all,
  type Check,
  type Draft,
  each,
  fields,
  ifKnown,
  oneOf,
  type Place,
  portNumber,
  type Rule,
  repeats,
  requiredAnd,
  warn,
} from "@kubewright/core-utils/rules";
import type { ContainerPort, PodSpec } from "../generated/types.js";
import type { AnyContainer } from "./pod-containers.js";

type Port = Draft<ContainerPort>;

const port: Rule<ContainerPort> = fields({
  name: portName,
  containerPort: requiredAnd(portNumber),
  hostPort: portNumber,
  protocol: oneOf("TCP", "UDP", "SCTP"),
});

export const containerPorts: Check<readonly Port[]> = all(
  each(port),
  repeats(
    ({ name }) => (name !== undefined && portName.test(name) ? name : undefined),
    (at) => at.field("name").duplicate(),
  ),
  repeats(
    ({ containerPort, protocol }) => containerPort && `${containerPort}/${protocol}`,
    (at) =>
      warn(
        at,
        "apply/repeated-key",
        "an earlier port has this number and protocol; apply refuses that",
        "FieldValueDuplicate",
      ),
  ),
);

const hasHostPort = (port: Port): boolean => port.hostPort !== undefined;

function claimHostPorts(ports: readonly Port[], taken: Set<string>, at: Place): void {
  ports.forEach((port, index) => {
    at.separately(() => {
      if (port.hostPort === undefined) return;
      const address = ifKnown(at, () => `${port.protocol}/${port.hostIP ?? ""}/${port.hostPort}`);
      if (address === undefined) return;
      const place = at.field("ports").index(index).field("hostPort");
      if (taken.has(address)) place.duplicate("is taken by an earlier port with the same protocol and hostIP");
      taken.add(address);
    });
  });
}

export const distinctHostPorts: Check<readonly AnyContainer[]> = (containers, at) => {
  let taken: Set<string> | undefined;
  containers.forEach((container, index) => {
    const ports = at.separately(() => (container.ports?.some(hasHostPort) ? container.ports : undefined));
    if (!ports) return;
    taken ??= new Set();
    claimHostPorts(ports, taken, at.index(index));
  });
};

/** Init containers run in turn, so each is checked alone. The server calls each of them the first. */
export const distinctInitHostPorts: Check<readonly AnyContainer[]> = each(
  ({ ports = [] }, at) => claimHostPorts(ports, new Set(), at),
  (at, index) => at.inside(index).called((field) => `${field}[0]`),
);

export const hostNetworkPorts: Rule<PodSpec> = fields({
  containers: each(
    fields({
      ports: each(({ hostPort, containerPort }, at) => {
        if (hostPort === undefined || hostPort === containerPort) return;
        at.field("hostPort").invalid("must equal containerPort, or be left out, when hostNetwork is true");
      }),
    }),
  ),
});
