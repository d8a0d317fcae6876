import { all, fields, requiredAnd, since, until } from "@kubewright/core-utils/rules";
import type { KindRules } from "@kubewright/meta-v1/shared";
import { type AnySlice, sliceRules } from "@kubewright/resource-v1/shared";

/** This version and v1alpha3 keep a device's details under `basic`. From 1.33 on, the server's fields skip that word. */
export const resourceSliceRules: KindRules<AnySlice> = sliceRules((rule) =>
  all(
    until(32, fields({ basic: requiredAnd(rule) })),
    since(33, (device, at) => rule(device.basic ?? {}, at.inside("basic"))),
  ),
);
