import { labelValue, qualifiedName } from "@kubewright/core-utils";
import { all, type Check, fields, oneOf, orEmpty, type Rule, requiredAnd, when } from "@kubewright/core-utils/rules";
import type { DeviceTaint, DeviceToleration } from "../generated/types.js";

export const effect: Check<string> = oneOf("NoExecute", "NoSchedule", { value: "None", since: 35 });

export const taintLabel: Rule<DeviceTaint> = fields({ key: orEmpty(qualifiedName), value: labelValue });

export const taint: Rule<DeviceTaint> = all(taintLabel, fields({ effect: requiredAnd(effect) }));

export const toleration: Rule<DeviceToleration> = all(
  fields({ key: qualifiedName, operator: oneOf("Equal", "Exists"), effect }),
  when(({ operator }) => operator === "Equal", fields({ value: labelValue })),
  when(
    ({ operator }) => operator === "Exists",
    fields({ value: (_, at) => at.invalid("can be set only when the operator is Equal") }),
  ),
);
