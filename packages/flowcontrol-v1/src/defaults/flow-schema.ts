import type { Defaults } from "@kubewright/core-utils/rules";
import type { FlowSchema } from "../generated/types.js";

export const defaultFlowSchema: Defaults<FlowSchema> = ({ spec }) => {
  if (spec) spec.matchingPrecedence ??= 1000;
};
