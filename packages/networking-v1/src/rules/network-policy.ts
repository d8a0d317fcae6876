import { portName } from "@kubewright/core-utils";
import {
  all,
  atLeastOneOf,
  type Draft,
  each,
  fields,
  firstOf,
  must,
  oneOf,
  portNumber,
  type Rule,
  setFields,
  when,
} from "@kubewright/core-utils/rules";
import type { LabelSelector } from "@kubewright/meta-v1";
import type { KindRules } from "@kubewright/meta-v1/shared";
import { ratchetedSelector } from "@kubewright/meta-v1/shared/selectors";
import type { NetworkPolicy, NetworkPolicyPeer, NetworkPolicyPort, NetworkPolicySpec } from "../generated/types.js";
import { ipBlock } from "./ip-block.js";

const selector: Rule<LabelSelector> = ratchetedSelector((old: Draft<NetworkPolicy>) => [old.spec?.podSelector]);

const portRange: Rule<NetworkPolicyPort> = (value, at) => {
  const { endPort } = value;
  if (endPort === undefined) return;
  if (typeof value.port !== "number") at.field("endPort").invalid("can be set only when port is a number");
  else if (endPort < value.port) at.field("endPort").invalid(`must be at least port, ${at.show(value.port)}`);
};

const port: Rule<NetworkPolicyPort> = all(
  fields({
    protocol: oneOf("TCP", "UDP", "SCTP"),
    port: (value, at) => (typeof value === "number" ? portNumber(value, at) : portName(value, at)),
    endPort: portNumber,
  }),
  portRange,
);

const peer: Rule<NetworkPolicyPeer> = all(
  fields({ podSelector: selector, namespaceSelector: selector, ipBlock }),
  atLeastOneOf("podSelector", "namespaceSelector", "ipBlock"),
  when(
    (value, at) => value.ipBlock && setFields(value, ["podSelector", "namespaceSelector"], at).length > 0,
    (_, at) => at.forbidden("can have ipBlock or selectors, but not both: list them as separate peers"),
  ),
);

const spec: Rule<NetworkPolicySpec> = fields({
  podSelector: selector,
  ingress: each(fields({ ports: each(port), from: each(peer) })),
  egress: each(fields({ ports: each(port), to: each(peer) })),
  policyTypes: firstOf(
    must((types) => types.length <= 2, "can hold two items at most: Ingress and Egress"),
    each(oneOf("Ingress", "Egress")),
  ),
});

export const networkPolicyRules: KindRules<NetworkPolicy> = { setsGeneration: true, always: fields({ spec }) };
