import { fields, nonNegative } from "@kubewright/core-utils";
import type { KindRules } from "@kubewright/meta-v1/internal/rules/kind-rules";
import type { Scale } from "../generated/types.js";

export const scaleRules: KindRules<Scale> = { always: fields({ spec: fields({ replicas: nonNegative }) }) };
