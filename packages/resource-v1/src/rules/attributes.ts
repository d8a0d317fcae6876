import { all, atLeastOneOf, fields, firstOf, maxBytes, type Rule, union, until } from "@kubewright/core-utils/rules";
import { semanticVersion } from "@kubewright/core-utils/shared";
import type { DeviceAttribute } from "../generated/types.js";

const oneValue: Rule<DeviceAttribute> = firstOf(
  until(34, atLeastOneOf("bool", "int", "string", "version")),
  union("bool", "int", "string", "version"),
);

export const attribute: Rule<DeviceAttribute> = all(
  oneValue,
  fields({ string: maxBytes(64), version: all(semanticVersion, maxBytes(64)) }),
);
