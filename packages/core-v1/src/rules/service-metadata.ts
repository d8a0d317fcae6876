/** A Service's name, and the annotations that stand for its fields. */

import { dns1035Label } from "@kubewright/core-utils";
import {
  all,
  type Check,
  type Draft,
  fields,
  forbidden,
  must,
  type Rule,
  relaxedBy,
  until,
  when,
} from "@kubewright/core-utils/rules";
import type { ObjectMeta } from "@kubewright/meta-v1";
import type { Service } from "../generated/types.js";
import { ipRange, newAddress } from "./ip-addresses.js";
import { isLoadBalancer } from "./service-types.js";

export const onlyForBalancers: Check<unknown> = forbidden("needs the type LoadBalancer");

const sourceRangesKey = "service.beta.kubernetes.io/load-balancer-source-ranges";

const rangeList: Check<string> = newAddress(
  (old: Draft<Service>) => [old.metadata?.annotations?.[sourceRangesKey]],
  (ranges, at) => {
    if (ranges.trim() !== "") for (const range of ranges.split(",")) ipRange(range.trim(), at);
  },
);

/** The annotation counts only while the field is not set. */
export const annotatedSourceRanges: Rule<Service> = ({ metadata, spec = {} }, at) => {
  const ranges = metadata?.annotations?.[sourceRangesKey];
  if (ranges === undefined || spec.loadBalancerSourceRanges?.length) return;
  const place = at.field("metadata", "annotations").entry(sourceRangesKey);
  if (!isLoadBalancer(spec)) onlyForBalancers(ranges, place);
  rangeList(ranges, place);
};

export const topologyAnnotationsAgree: Rule<Service> = ({ metadata }, at) => {
  const [modeKey, hintsKey] = ["service.kubernetes.io/topology-mode", "service.kubernetes.io/topology-aware-hints"];
  const mode = metadata?.annotations?.[modeKey];
  if (mode === undefined || (metadata?.annotations?.[hintsKey] ?? mode) === mode) return;
  at.field("metadata", "annotations").entry(modeKey).invalid(`must equal ${hintsKey}; remove that older annotation`);
};

const beginsWithDigit = (name = ""): boolean => /^\d/.test(name);
const letterFirst = "must begin with a letter; a digit is allowed from Kubernetes 1.36";

const nameBeginsWithLetter: Rule<ObjectMeta> = all(
  fields({
    name: must((name) => !beginsWithDigit(name), letterFirst),
    generateName: must((prefix) => !beginsWithDigit(prefix) || !dns1035Label.prefixProblem(prefix), letterFirst),
  }),
  when(
    ({ name, generateName }) => name === undefined && beginsWithDigit(generateName),
    (_, at) => at.field("generateName").renamed("name").invalid(letterFirst),
  ),
);

const validPrefix: Rule<ObjectMeta> = fields({
  generateName(prefix, at) {
    const problem = dns1035Label.prefixProblem(prefix);
    if (problem) at.invalid(problem);
  },
});

export const prefixUntil33: Rule<Service> = fields({ metadata: until(33, validPrefix) });

export const strictName: Rule<Service> = fields({
  metadata: relaxedBy("RelaxedServiceNameValidation", nameBeginsWithLetter),
});
