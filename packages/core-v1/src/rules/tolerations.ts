import { labelValue, qualifiedName } from "@kubewright/core-utils";
import { all, fields, oneOf, type Rule, when } from "@kubewright/core-utils/rules";
import type { Toleration } from "../generated/types.js";

const comparisons = "TaintTolerationComparisonOperators";

const valueFitsOperator: Rule<Toleration> = ({ operator = "Equal", value = "" }, at) => {
  const place = at.field("value").renamed("operator");
  if (operator === "Equal") labelValue(value, place);
  else if (operator === "Exists" && value !== "") place.invalid("must be left out when the operator is Exists");
};

export const toleration: Rule<Toleration> = all(
  fields({
    key: qualifiedName,
    operator: oneOf("Equal", "Exists", { value: "Lt", gate: comparisons }, { value: "Gt", gate: comparisons }),
    effect: oneOf("NoSchedule", "PreferNoSchedule", "NoExecute"),
  }),
  valueFitsOperator,
  when(
    ({ key, operator }) => key === undefined && operator !== "Exists",
    (_, at) => at.field("operator").invalid("must be Exists when there is no key; it then tolerates every taint"),
  ),
  when(
    ({ tolerationSeconds, effect }) => tolerationSeconds !== undefined && effect !== "NoExecute",
    (_, at) => at.field("effect").invalid("must be NoExecute when tolerationSeconds is set"),
  ),
);
