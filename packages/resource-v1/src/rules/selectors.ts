import {
  type Check,
  each,
  fields,
  firstOf,
  maxBytes,
  must,
  orEmpty,
  type Rule,
  requiredAnd,
  since,
} from "@kubewright/core-utils/rules";
import type { DeviceSelector } from "../generated/types.js";
import { limited } from "./lists.js";
import { unlessClassKeeps } from "./old-class.js";

const expression: Check<string> = firstOf(
  orEmpty(must((text) => text.trim() !== "", 'must be a CEL expression, such as device.driver == "gpu.example.com"')),
  since(32, unlessClassKeeps("selectors", maxBytes(10 * 1024))),
);

export const selectors: Rule<DeviceSelector[]> = limited(
  32,
  each(fields({ cel: requiredAnd(fields({ expression })) })),
);
