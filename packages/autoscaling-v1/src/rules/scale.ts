import { fields, nonNegative } from "@kubewright/core-utils/rules";
import type { KindRules } from "@kubewright/meta-v1/shared";
import type { Scale } from "../generated/types.js";

export const scaleRules: KindRules<Scale> = { always: fields({ spec: fields({ replicas: nonNegative }) }) };
