import { dnsSubdomain, labelValue, qualifiedName } from "@kubewright/core-utils";
import {
  all,
  type Draft,
  each,
  fields,
  must,
  orEmpty,
  type Rule,
  ratcheting,
  requiredAnd,
  since,
  when,
} from "@kubewright/core-utils/rules";
import { hasImpossibleValue } from "@kubewright/meta-v1/shared/selectors";
import type { NodeSelector, NodeSelectorRequirement, NodeSelectorTerm } from "../generated/types.js";

const operators = ["In", "NotIn", "Exists", "DoesNotExist", "Gt", "Lt"];

const valuesFitOperator: Rule<NodeSelectorRequirement> = ({ operator, values = [] }, at) => {
  if ((operator === "In" || operator === "NotIn") && values.length === 0) {
    at.field("values").required(`needs at least one value when the operator is ${operator}`);
  } else if ((operator === "Exists" || operator === "DoesNotExist") && values.length > 0) {
    at.field("values").forbidden(`must be empty when the operator is ${operator}`);
  } else if ((operator === "Gt" || operator === "Lt") && values.length !== 1) {
    at.field("values").required(`needs exactly one value when the operator is ${operator}`);
  }
};

const lenientRequirement: Rule<NodeSelectorRequirement> = all(
  fields({
    key: orEmpty(qualifiedName),
    operator: orEmpty(must((operator) => operators.includes(operator), `must be one of ${operators.join(", ")}`)),
  }),
  valuesFitOperator,
);

/** A requirement on a node's labels. */
export const nodeSelectorRequirement: Rule<NodeSelectorRequirement> = all(
  lenientRequirement,
  fields({ values: since(33, each(labelValue)) }),
);

const isMembership = (operator: string | undefined): boolean => operator === "In" || operator === "NotIn";

/** A requirement on a node's fields. */
export const nodeFieldRequirement: Rule<NodeSelectorRequirement> = all(
  fields({
    key: orEmpty(must((key) => key === "metadata.name", "must be metadata.name, the one field that selects nodes")),
    operator: orEmpty(must(isMembership, "must be In or NotIn")),
  }),
  when(
    ({ operator, values }) => isMembership(operator) && values?.length !== 1,
    (_, at) => at.field("values").required("needs exactly one node name"),
  ),
  when(({ key }) => key === "metadata.name", fields({ values: each(dnsSubdomain) })),
);

export const nodeSelectorTerm: Rule<NodeSelectorTerm> = fields({
  matchExpressions: each(nodeSelectorRequirement),
  matchFields: each(nodeFieldRequirement),
});

/** For a mere preference, in which the server lets an expression hold values that no label can have. */
export const lenientNodeSelectorTerm: Rule<NodeSelectorTerm> = fields({
  matchExpressions: each(lenientRequirement),
  matchFields: each(nodeFieldRequirement),
});

export const nodeSelector: Rule<NodeSelector> = fields({ nodeSelectorTerms: requiredAnd(each(nodeSelectorTerm)) });

const lenientNodeSelector: Rule<NodeSelector> = fields({
  nodeSelectorTerms: requiredAnd(each(lenientNodeSelectorTerm)),
});

/** A selector that may hold values which no label can have, if the old one does. */
export function ratchetedNodeSelector<Old>(
  oldSelector: (old: Old) => Draft<NodeSelector> | undefined,
): Rule<NodeSelector> {
  return ratcheting(
    (old: Old) => oldSelector(old)?.nodeSelectorTerms?.some(hasImpossibleValue) ?? false,
    nodeSelector,
    lenientNodeSelector,
  );
}
