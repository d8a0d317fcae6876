import { labelValue, qualifiedName } from "@kubewright/core-utils";
import { all, type Draft, fields, isGateOn, must, oneOf, orEmpty, type Rule, when } from "@kubewright/core-utils/rules";
import type { Toleration } from "../generated/types.js";
import { podRatcheting } from "./old-pod.js";

const comparisons = "TaintTolerationComparisonOperators";

const valueFitsOperator: Rule<Toleration> = ({ operator = "Equal", value = "" }, at) => {
  const place = at.field("value").renamed("operator");
  if (operator === "Equal") labelValue(value, place);
  else if (operator === "Exists" && value !== "") place.invalid("must be left out when the operator is Exists");
};

const compares = ({ operator }: Draft<Toleration>): boolean => operator === "Lt" || operator === "Gt";

const isInt64 = (text: string): boolean =>
  /^(?:0|-?[1-9]\d{0,18})$/.test(text) && BigInt.asIntN(64, BigInt(text)) === BigInt(text);

const comparedValue: Rule<Toleration> = fields({
  value: orEmpty(must(isInt64, "must be a whole number when the operator is Lt or Gt")),
});

const knownOperator: Rule<Toleration> = podRatcheting<Draft<Toleration>>(
  (old, at) => at.release >= 35 && !!old.tolerations?.some(compares) && compares,
  fields({
    operator: oneOf("Equal", "Exists", { value: "Lt", gate: comparisons }, { value: "Gt", gate: comparisons }),
  }),
  comparedValue,
);

export const toleration: Rule<Toleration> = all(
  fields({
    key: qualifiedName,
    effect: oneOf("NoSchedule", "PreferNoSchedule", "NoExecute"),
  }),
  knownOperator,
  when((one, at) => isGateOn(at, comparisons) && compares(one), comparedValue),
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
