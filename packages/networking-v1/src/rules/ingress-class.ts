import { dnsLabel, domainPrefixedPath } from "@kubewright/core-utils";
import {
  all,
  changes,
  fields,
  forbidden,
  immutable,
  maxBytes,
  oneOf,
  present,
  type Rule,
  requiredAnd,
  when,
} from "@kubewright/core-utils/rules";
import type { KindRules } from "@kubewright/meta-v1/shared";
import type { IngressClass, IngressClassParametersReference } from "../generated/types.js";
import { objectReference } from "./references.js";

const parameters: Rule<IngressClassParametersReference> = all(
  objectReference,
  fields({ scope: oneOf("Cluster", "Namespace") }),
  when(({ scope }) => scope === "Namespace", fields({ namespace: all(present, dnsLabel) })),
  when(({ scope }) => scope === "Cluster", fields({ namespace: forbidden("can be set only when scope is Namespace") })),
);

export const ingressClassRules: KindRules<Omit<IngressClass, "apiVersion">> = {
  setsGeneration: true,
  always: fields({ spec: fields({ controller: requiredAnd(maxBytes(250), domainPrefixedPath), parameters }) }),
  update: changes({ spec: changes({ controller: immutable }) }),
};
